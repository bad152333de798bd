// The English catalogue, in ICU MessageFormat. Every entry is a whole sentence or a whole label.
// A file is named after the feature or the part that says its messages.
import type { PhraseValue } from '../../base/phrase.ts';
import { APP_EN } from './app.ts';
import { BOARD_EN } from './board.ts';
import { BOARD_SETUP_EN } from './board-setup.ts';
import { CLASSROOM_EN } from './classroom.ts';
import { GAME_EN } from './game.ts';
import { GAMES_EN } from './games.ts';
import { INVENT_EN } from './invent.ts';
import { INVITES_EN } from './invites.ts';
import { LESSON_EN } from './lesson.ts';
import { MQTT_EN } from './mqtt.ts';
import { DEFAULT_NAMES_EN } from './names.ts';
import { NOTATION_EN } from './notation.ts';
import { OPPONENT_EN } from './opponent.ts';
import { PLAY_EN } from './play.ts';
import { PROMPTS_EN } from './prompts.ts';
import { REFUSALS_EN } from './refusals.ts';
import { REMOTE_PLAYER_EN } from './remote-player.ts';
import { RESUME_EN } from './resume.ts';
import { RULE_SETS_EN } from './rule-sets.ts';
import { SETUP_EN } from './setup.ts';
import { SHARE_EN } from './share.ts';
import { SIMULATOR_EN } from './simulator.ts';
import { SITE_EN } from './site.ts';
import { STORE_EN } from './store.ts';
import { SURVEY_EN } from './survey.ts';
import { TEXT_EN } from './text.ts';
import { WALL_EN } from './wall.ts';

export const ENGLISH = {
  verbatim: '{text}',
  paragraph: '{before} {next}',
  'at-host': "At the host's computer:",
  ...APP_EN,
  ...BOARD_EN,
  ...BOARD_SETUP_EN,
  ...CLASSROOM_EN,
  ...GAME_EN,
  ...GAMES_EN,
  ...INVENT_EN,
  ...INVITES_EN,
  ...LESSON_EN,
  ...MQTT_EN,
  ...DEFAULT_NAMES_EN,
  ...NOTATION_EN,
  ...OPPONENT_EN,
  ...PLAY_EN,
  ...PROMPTS_EN,
  ...REFUSALS_EN,
  ...REMOTE_PLAYER_EN,
  ...RESUME_EN,
  ...RULE_SETS_EN,
  ...SETUP_EN,
  ...SHARE_EN,
  ...SIMULATOR_EN,
  ...SITE_EN,
  ...STORE_EN,
  ...SURVEY_EN,
  ...TEXT_EN,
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
