// The English catalogue, in ICU MessageFormat. Every entry is a whole sentence or a whole label.
import type { PhraseValue } from '../../base/phrase.ts';
import { APP } from './app.ts';
import { APP_GAMES } from './app-games.ts';
import { APP_INVENT } from './app-invent.ts';
import { APP_LESSONS } from './app-lessons.ts';
import { APP_SHARE } from './app-share.ts';
import { APP_WALL } from './app-wall.ts';
import { BOARD } from './board.ts';
import { CLASSROOM } from './classroom.ts';
import { COACH } from './coach.ts';
import { GAME } from './game.ts';
import { GUIDE } from './guide.ts';
import { INVITES } from './invites.ts';
import { KEPT } from './kept.ts';
import { MQTT } from './mqtt.ts';
import { DEFAULT_NAMES } from './names.ts';
import { NOTATION } from './notation.ts';
import { OPPONENT } from './opponent.ts';
import { OTHER_END } from './other-end.ts';
import { PROMPTS } from './prompts.ts';
import { PUBLISHED } from './published.ts';
import { REFUSALS } from './refusals.ts';
import { SAVED_GAMES } from './saved-games.ts';
import { SESSION } from './session.ts';
import { SITE } from './site.ts';
import { SITE_OFFLINE } from './site-offline.ts';
import { STORE } from './store.ts';
import { TEXT } from './text.ts';
import { WEB_SERIAL } from './web-serial.ts';
import { WORKSHOP } from './workshop.ts';

export const ENGLISH = {
  verbatim: '{text}',
  paragraph: '{before} {next}',
  'at-host': "At the host's computer:",
  ...TEXT,
  ...NOTATION,
  ...PUBLISHED,
  ...GAME,
  ...DEFAULT_NAMES,
  ...PROMPTS,
  ...OTHER_END,
  ...REFUSALS,
  ...COACH,
  ...OPPONENT,
  ...BOARD,
  ...WEB_SERIAL,
  ...WORKSHOP,
  ...GUIDE,
  ...STORE,
  ...SAVED_GAMES,
  ...MQTT,
  ...INVITES,
  ...SESSION,
  ...KEPT,
  ...APP,
  ...APP_GAMES,
  ...APP_INVENT,
  ...APP_LESSONS,
  ...APP_SHARE,
  ...APP_WALL,
  ...CLASSROOM,
  ...SITE,
  ...SITE_OFFLINE,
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
