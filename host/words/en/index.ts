// The English catalogue, in ICU MessageFormat. Every entry is a whole sentence or a whole label.
// A file is named after the feature or the part that says its messages.
import type { PhraseValue } from '../../base/phrase.ts';
import { TABLE_ENGLISH } from '../table-english.ts';
import { BOARD_EN } from './board.ts';
import { BOARD_SETUP_EN } from './board-setup.ts';
import { CLASS_LIST_EN } from './class-list.ts';
import { CLASS_RESULTS_EN } from './class-results.ts';
import { CLASS_TABLE_EN } from './class-table.ts';
import { INVITES_EN } from './invites.ts';
import { LESSON_EN } from './lesson.ts';
import { RULE_SETS_EN } from './rule-sets.ts';
import { SETUP_EN } from './setup.ts';
import { SHARE_EN } from './share.ts';
import { SURVEY_EN } from './survey.ts';
import { TEACHER_EN } from './teacher.ts';
import { TEACHER_REFUSALS_EN } from './teacher-refusals.ts';
import { TOURNAMENT_EN } from './tournament.ts';
import { WALL_EN } from './wall.ts';

export const ENGLISH = {
  ...TABLE_ENGLISH,
  ...BOARD_EN,
  ...BOARD_SETUP_EN,
  ...INVITES_EN,
  ...LESSON_EN,
  ...RULE_SETS_EN,
  ...SETUP_EN,
  ...SHARE_EN,
  ...SURVEY_EN,
  ...TEACHER_EN,
  ...CLASS_RESULTS_EN,
  ...TEACHER_REFUSALS_EN,
  ...CLASS_LIST_EN,
  ...TOURNAMENT_EN,
  ...CLASS_TABLE_EN,
  ...WALL_EN,
} as const;

/** The lower-case words that follow a `{` and end at a `,` or a `}`. */
type NamesIn<Message, Found = never> = Message extends `${string}{${infer Rest}`
  ? NamesIn<Rest, Found | NameAtStart<Rest>>
  : Found;
type NameAtStart<Text> = Text extends `${infer Inside}}${string}`
  ? Name<Inside extends `${infer Word},${string}` ? Word : Inside>
  : never;
type Name<Word extends string> = Word extends '' | `${string}${' ' | '{' | '#' | '.'}${string}`
  ? never
  : Word extends Uncapitalize<Word>
    ? Word
    : never;

type MessagesIn<Entry> = Entry extends string ? Entry : Entry[keyof Entry];

type EnglishPhrases = {
  [Code in keyof typeof ENGLISH]: Record<NamesIn<MessagesIn<(typeof ENGLISH)[Code]>>, PhraseValue>;
};

declare module '../../base/phrase.ts' {
  interface Phrases extends EnglishPhrases {}
}
