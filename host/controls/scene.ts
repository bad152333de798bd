// What is not yet a move. Controls own it; lights and screens read it. All times are the clock's.

import type { Phrase } from '../base/phrase.ts';
import type { Hollow, Seeds, Side, Step } from '../engine/index.ts';
import type { Hint } from '../table/coach.ts';
import type { TableState } from '../table/table.ts';
import type { Pieces } from './settings.ts';

export interface Span {
  readonly from: number;
  readonly until: number;
}

export interface TimedStep extends Span {
  readonly step: Step;
}

/** A move's steps, laid out in time. */
export interface TimedMove {
  readonly side: Side;
  readonly before: Seeds;
  readonly steps: readonly TimedStep[];
}

/** Something that hands must do with real seeds. `before` is what lies on the board meanwhile. */
export type Chore = {
  readonly before: Seeds;
} /** A move was made elsewhere: press this pit, and take its seeds. */ & (
  | { readonly type: 'call'; readonly hollow: Hollow }
  /** One leg of a move, or the final sweep into one store. A leg that goes on ends in a pit to `relay` from. */
  | {
      readonly type: 'steps';
      readonly side: Side;
      readonly steps: readonly Step[];
      readonly relay?: Hollow;
    }
  /** Make this hollow hold so many `seeds`. */
  | { readonly type: 'fix'; readonly hollow: Hollow; readonly seeds: number }
);

interface MenuChoice {
  readonly hollow: Hollow;
  readonly label: Phrase;
  readonly current: boolean;
  /** A switch or a way to another page, among choices of another kind. */
  readonly aside?: boolean;
}

export const THROWS = ['rock', 'paper', 'scissors'] as const;

/** Without an `action`, it gives only an idea. */
export type ShownHint = Pick<Hint, 'advice'> & Partial<Hint>;

export type Activity = { readonly since: number } & (
  | { readonly type: 'resting' }
  /** Sensors are not yet quiet, so no pit can be picked. */
  | { readonly type: 'unarmed' }
  | { readonly type: 'sowing' | 'preview'; readonly playback: TimedMove }
  | {
      readonly type: 'chore';
      readonly chore: Chore;
      /** The steps that sensors have seen done. Buttons cannot tell. */
      readonly reached?: number;
      /** A press will only say "done". Otherwise the next move may be played straight away. */
      readonly owed: boolean;
    }
  | {
      readonly type: 'menu';
      readonly side: Side;
      readonly page: number;
      readonly title: Phrase;
      readonly choices: readonly MenuChoice[];
    }
  /** `hint` is missing while the coach thinks. */
  | { readonly type: 'hint'; readonly hint?: ShownHint }
  /** Each store counts out its seeds, that of `side` first. */
  | { readonly type: 'score'; readonly side: Side }
  /** Rock-paper-scissors. The `count` goes down to 0, which means now. */
  | { readonly type: 'countdown'; readonly count: number }
  | {
      readonly type: 'thrown';
      readonly pits: Partial<Record<Side, number>>;
      readonly winner?: Side;
    }
);

/** A dwell or a gesture on its way to taking effect. */
export interface Filling extends Span {
  readonly hollows: readonly Hollow[];
}

export interface Refusal {
  readonly hollows: readonly Hollow[];
  readonly reason: Phrase;
  readonly at: number;
}

/** What South is to do at a table that is no game, such as a puzzle's. */
export interface Task {
  readonly title: Phrase;
  readonly goal: Phrase;
  /** How the task stands. Screens show these words in place of whose turn it is. */
  readonly words: Phrase;
  /** Whether the move from that hollow was right. */
  readonly verdict?: { readonly right: boolean; readonly hollow: Hollow; readonly at: number };
  readonly solved: boolean;
}

export interface Interaction {
  readonly pieces: Pieces;
  readonly activity: Activity;
  /** A chore that waits under a menu, a hint or the score. The real seeds still lie as it has them. */
  readonly covered?: Activity;
  /** Pits that are down. */
  readonly held: readonly Hollow[];
  readonly filling?: Filling;
  /** The last press or command that was refused, for a few seconds or until something else happens. */
  readonly refusal?: Refusal;
  /** With real seeds, before the first move: how many go in each pit. */
  readonly layout?: number;
  /** An instruction for real seeds was said to be done, and can be shown again. */
  readonly canGoBack?: boolean;
  /** The board's pits and lights are lent to another table, such as a lesson's. Screens still play this game. */
  readonly lent?: boolean;
  /** Nobody has played for a while, so the lights are out. */
  readonly asleep?: boolean;
  /** The game is over, and this starts the next at the board. A tap on a screen does in either case. */
  readonly nextGameBy?: 'tap' | 'gesture';
  readonly task?: Task;
}

/** All that a light or a screen needs to show one instant. */
export interface Scene {
  readonly state: TableState;
  readonly interaction: Interaction;
  readonly now: number;
}
