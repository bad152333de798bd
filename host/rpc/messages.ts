// What the host and the app say to each other over a channel, as JSON. Types only.

import type { QrDrawing } from '../app/ui/qr-drawing.ts';
import type { Phrase } from '../base/phrase.ts';
import type { BoardConnection } from '../board/board.ts';
import type { Health, Traffic } from '../board/serial/wire.ts';
import type { AloneState } from '../controls/charger.ts';
import type { Interaction } from '../controls/scene.ts';
import type { ShownTurn } from '../controls/shown.ts';
import type { Action, Hollow, Rules, Side } from '../engine/index.ts';
import type { Orders, SentGame } from '../features/classroom/orders.ts';
import type { ListedResult } from '../features/classroom/result.ts';
import type { GameQuery } from '../features/games/game-finder.ts';
import type { Imported } from '../features/games/game-import.ts';
import type { Invention } from '../features/invent/invention.ts';
import type { LessonProgress } from '../features/lesson/course.ts';
import type { ListedTable } from '../features/wall/wall.ts';
import type { Review } from '../table/coach.ts';
import type { SetupNotice } from '../table/setup-offer.ts';
import type { Snapshot } from '../table/snapshot.ts';
import type { Aids, First, Moment, PlayerKind, Retraction, Seats } from '../table/table.ts';

/** What this page can do. It is the first message on every connection. */
export interface Abilities {
  /** False for a visitor without the token, who can only watch. */
  readonly control: boolean;
  /** This host decides the game, as `sim` and `play` do. */
  readonly hosted: boolean;
  readonly board: 'simulator' | 'serial' | 'firmata' | 'none';
  readonly classroom: boolean;
  /** This host runs a class. With `control`, the page is the teacher's. */
  readonly runsClass?: boolean;
  /** It may give a seat to someone far away, and ask for the invite. */
  readonly invites?: true;
}

/** The table at one instant. */
export interface TableView {
  readonly state: Snapshot;
  /** Its times are on the host's clock, which said `now` as this was sent. */
  readonly interaction: Interaction;
  readonly now: number;
  /** The sides that people at this host play. */
  readonly here: readonly Side[];
  /** The pits that they may play now. */
  readonly playable: readonly Hollow[];
  readonly turn: ShownTurn;
  readonly canUndo: boolean;
  /** What the player at another host wants of them. They agree by asking for the same. */
  readonly asked?: Retraction['type'];

  /** What just happened, and what to do next. */
  readonly news: Phrase | null;
  readonly prompt: Phrase;
  readonly connection: BoardConnection | null;
  /** While the simulated board is on a charger. */
  readonly alone?: AloneState;
  readonly setupNotice?: SetupNotice;
  /** At a table in a class. */
  readonly teacherInReach?: boolean;
  /** The class is there, and does not take this table's key. */
  readonly keyRefused?: boolean;
  readonly brightness: number | null;
  readonly pace: number;
}

export interface LessonView {
  readonly progress: LessonProgress;
  readonly view: TableView;
}

export interface WallTable extends Omit<ListedTable, 'state'> {
  readonly state: Snapshot;
  readonly prompt: Phrase;
}

export interface SavedGame {
  readonly id: string;
  /** ISO 8601, if the id tells. */
  readonly started: string | null;
  readonly state: Snapshot;
  /** Who sat where before any swap. */
  readonly startSeats: Seats;
  /** What is missing from a file whose end is torn. */
  readonly loss?: Phrase;
}

interface UnopenedGame extends Pick<SavedGame, 'id' | 'started'> {
  readonly problem: Phrase;
  /** Otherwise the file may be sound, though this host cannot read it. */
  readonly damaged: boolean;
}

/** A `current` one is being played, or would be resumed, and cannot be deleted. */
export type ListedGame = (SavedGame | UnopenedGame) & { readonly current: boolean };

/** With the texts to export. Only Oware has an `ogn`. */
export interface OpenedGame extends SavedGame {
  readonly record: string;
  readonly ogn?: string;
}

export interface GameList {
  readonly games: readonly ListedGame[];
  /** There are older ones too. */
  readonly more: boolean;
}

/** A link with its QR code, or else a text that must be pasted. */
export interface Handout {
  readonly text: string;
  readonly code?: QrDrawing;
}

/** It has the keys, so it is only ever a reply to a page with control. */
export interface InviteList {
  readonly broker: { readonly url: string; readonly username?: string } | null;
  readonly connected: boolean;
  /** Why a broker that the page has chosen is not connected. */
  readonly problem?: Phrase;
  /** The table's name, while it is put on the broker. */
  readonly table?: string;
  /** Why a link will not simply open on another device, and what to do. */
  readonly caveat?: Phrase;
  readonly seats: readonly (Handout & { readonly player: 1 | 2 })[];
  readonly watch?: Handout;
}

export interface BrokerLogin {
  readonly address: string;
  readonly username?: string;
  readonly password?: string;
}

/** Something that is pushed only to pages that have asked for it. */
export type Feed = 'workbench' | 'wall' | 'lesson';

export interface GameOrder {
  readonly rules?: Rules;
  readonly first?: First;
  /** In the engine's notation. */
  readonly position?: string;
  readonly seats?: Readonly<Record<Side, { readonly name: string; readonly kind: PlayerKind }>>;
}

/** Each request's fields, and the value of its reply. `seen` is the moment that the page was showing. */
export interface Requests {
  ping: [object, undefined];
  follow: [{ feed: Feed; on: boolean }, undefined];
  /** Presses a pit, on the emulated pin if there is one. `showing` is the count that it showed. */
  tap: [{ hollow: Hollow; showing?: number; seen: Moment }, undefined];
  command: [{ command: 'swap' | 'undo' | 'redo'; seen: Moment }, undefined];
  first: [{ side: Side; seen: Moment }, undefined];
  rename: [{ player: 1 | 2; name: string }, undefined];
  new: [{ game: GameOrder; seen: Moment }, undefined];
  /** `page` is the asker's own address. */
  invites: [{ page: string }, InviteList];
  'void-invites': [object, undefined];
  /** Chooses the broker for guests, or with `null` forgets it. */
  broker: [{ login: BrokerLogin | null }, undefined];
  'rule-sets': [object, Rules[]];
  /** Gives the rules as kept, since their name may have been taken. */
  'keep-rules': [{ rules: Rules; replaces?: string }, Rules];
  'delete-rules': [{ name: string }, undefined];
  invention: [object, Invention];
  invent: [{ changes: Invention }, undefined];
  hint: [{ seen: Moment }, undefined];
  /** Says that the chore which came up at `since` is done or, with `all`, that every seed is right. */
  done: [{ all: boolean; since: number; seen: Moment }, undefined];
  /** Shows the last chore again. */
  back: [{ seen: Moment }, undefined];
  /** Goes to the end of the move that is being shown. */
  skip: [{ seen: Moment }, undefined];
  /** Sets up a lesson, or with `null` ends the course. The `seen` of its view then leads to its table. */
  lesson: [{ index: number | null }, undefined];
  brightness: [{ percent: number }, undefined];
  pace: [{ percent: number }, undefined];
  cable: [{ action: 'unplug' | 'plug' | 'reset' | 'charge' }, undefined];
  /** On the charger: a finger lands on a pit's pin, or leaves it. */
  touch: [{ hollow: Hollow; down: boolean }, undefined];
  /** On the charger: taps one pit, or holds the two of a gesture. */
  press: [{ hollows: Hollow[] }, undefined];
  /** Answers the `setupNotice`. */
  'store-setup': [{ store: boolean }, undefined];
  games: [GameQuery, GameList];
  game: [{ game: string }, OpenedGame];
  import: [{ record: string }, Imported];
  /** `notice` says what the file lacks or wrongly claims. */
  'import-ogn': [{ text: string }, Imported & { notice: Phrase | undefined }];
  review: [{ game: string }, Review];
  'delete-game': [{ game: string }, undefined];
  /** `moves` are those to keep. `better` is shown in place of the mistake that came next. */
  'play-on': [{ game: string; moves: Action[]; better?: Action; seen: Moment }, undefined];
  /** Gives a table in a class another name. */
  retitle: [{ title: string }, undefined];
  /** These are the teacher's. `link` is the pupils'. */
  orders: [object, Orders & { link: string; code: QrDrawing }];
  allow: [Partial<Aids>, undefined];
  'send-game': [Omit<SentGame, 'id'>, undefined];
  'withdraw-game': [object, undefined];
  'renew-link': [object, undefined];
  results: [object, { results: readonly ListedResult[]; full: boolean; saved: boolean }];
  /** `upTo` is a result's number. */
  'clear-results': [{ upTo: number }, undefined];
}

export type RequestType = keyof Requests;
export type PageRequest = {
  [T in RequestType]: { readonly id: number; readonly type: T } & Requests[T][0];
}[RequestType];

export type Changeable = 'rule-sets' | 'invention' | 'games' | 'invites' | 'orders' | 'results';

export type HostMessage =
  | { readonly type: 'abilities'; readonly abilities: Abilities }
  /** There is no table yet. A `view` ends the wait. */
  | { readonly type: 'waiting'; readonly why: Phrase }
  | { readonly type: 'view'; readonly view: TableView }
  /** The LEDs' linear colours, hollow by hollow. In the simulator, as decoded from the data pin. */
  | { readonly type: 'lights' | 'lesson-lights'; readonly pixels: readonly number[] }
  | { readonly type: 'lesson'; readonly lesson: LessonView | null }
  | {
      readonly type: 'workbench';
      readonly lines: readonly Traffic[];
      readonly health: Health;
      readonly plugged: boolean | null;
    }
  /** Unless the host is `connected` to its broker, the tables are as it last saw them. */
  | { readonly type: 'wall'; readonly connected: boolean; readonly tables: readonly WallTable[] }
  /** These have changed, and the others on the wall have not. */
  | { readonly type: 'wall-news'; readonly tables: readonly WallTable[] }
  /** What the request of this name gives has changed. */
  | { readonly type: 'changed'; readonly what: Changeable }
  /** A slow request is this far along, from 0 to 1. */
  | { readonly type: 'progress'; readonly id: number; readonly share: number }
  | { readonly type: 'reply'; readonly id: number; readonly ok: true; readonly value?: unknown }
  | { readonly type: 'reply'; readonly id: number; readonly ok: false; readonly reason: Phrase };
