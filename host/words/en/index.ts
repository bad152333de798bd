// The English catalogue, in ICU MessageFormat. Every entry is a whole sentence or a whole label.
// A file is named after the feature or the part that says its messages.
// Scripts always read English: the command line, an MQTT reply's `reason` and the package's exports.
import type { PhraseValue } from '../../base/phrase.ts';
import { CLASS_LIST_EN } from './class-list.ts';
import { CLASS_PUZZLES_EN } from './class-puzzles.ts';
import { CLASS_RESULTS_EN } from './class-results.ts';
import { CLASS_RULES_EN } from './class-rules.ts';
import { NODE_FILES_EN } from './node-files.ts';
import { PORTS_EN } from './ports.ts';
import { SITE_ENGLISH } from './site-index.ts';
import { TEACHER_EN } from './teacher.ts';
import { TEACHER_REFUSALS_EN } from './teacher-refusals.ts';
import { TOURNAMENT_EN } from './tournament.ts';

export const ENGLISH = {
  ...SITE_ENGLISH,
  ...CLASS_LIST_EN,
  ...CLASS_PUZZLES_EN,
  ...CLASS_RESULTS_EN,
  ...CLASS_RULES_EN,
  ...NODE_FILES_EN,
  ...PORTS_EN,
  ...TEACHER_EN,
  ...TEACHER_REFUSALS_EN,
  ...TOURNAMENT_EN,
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
