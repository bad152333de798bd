// What is not yet a move. Controls own it; lights and screens read it. All times are the clock's.

import type { Phrase } from '../base/phrase.ts';
import type { Winner } from '../engine/index.ts';
import {
  afterSteps,
  bankedFrom,
  type Hollow,
  hollowOf,
  opponent,
  type Seeds,
  type Side,
  type Step,
  sideOf,
  winnerOf,
} from '../engine/index.ts';
import type { Hint } from '../table/coach.ts';
import { winsOf } from '../table/opening.ts';
import type { TableState } from '../table/table.ts';
import { seatsOf } from '../table/table.ts';
import type { Pieces } from './settings.ts';

export interface Span {
  readonly from: number;
  readonly until: number;
}

export interface TimedStep extends Span {
  readonly step: Step;
}

/** Steps laid out in time. */
export interface Playback {
  readonly side: Side;
  readonly before: Seeds;
  readonly steps: readonly TimedStep[];
}

/** Something that hands must do with real seeds. `before` is what lies on the board meanwhile. */
export type Chore = {
  readonly before: Seeds;
} /** A move was made elsewhere: press this pit, and take its seeds. */ & (
  | { readonly type: 'call'; readonly hollow: Hollow }
  /** One leg of a move, or the final sweep. A leg that goes on ends in a pit to `relay` from. */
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
}

export const THROWS = ['rock', 'paper', 'scissors'] as const;

export type Activity = { readonly since: number } & (
  | { readonly type: 'resting' }
  /** Sensors are not yet quiet, so no pit can be picked. */
  | { readonly type: 'unarmed' }
  | { readonly type: 'sowing' | 'preview'; readonly playback: Playback }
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
  | { readonly type: 'hint'; readonly hint?: Hint }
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

export interface Interaction {
  readonly pieces: Pieces;
  readonly activity: Activity;
  /** Pits that are down. */
  readonly held: readonly Hollow[];
  readonly filling?: Filling;
  /** The last press or command that was refused, for a few seconds or until something else happens. */
  readonly refusal?: Refusal;
  /** With real seeds, before the first move: how many go in each pit. */
  readonly layout?: number;
  /** An instruction for real seeds was said to be done, and can be shown again. */
  readonly canGoBack?: boolean;
  /** The board's pits and lights are with a lesson. Screens still play this game. */
  readonly lent?: boolean;
}

/** All that a light or a screen needs to show one instant. */
export interface Scene {
  readonly state: TableState;
  readonly interaction: Interaction;
  readonly now: number;
}

/** The row that wants a hand next, which is not the side to move while seeds are owed. */
export function rowInPlay(activity: Activity, toMove: Side | null): Side {
  if (activity.type === 'menu') return activity.side;
  if (activity.type === 'chore' && activity.owed) {
    const { chore } = activity;
    return chore.type === 'steps' ? chore.side : sideOf(chore.hollow);
  }
  const tossing = activity.type === 'countdown' || activity.type === 'thrown';
  return (!tossing && toMove) || 'south';
}

/** Whose turn it is and who has won, as far as the seeds have shown it. */
export interface ShownTurn {
  readonly toMove: Side | null;
  /** The move of `toMove` is made, and its seeds are on their way. */
  readonly underWay: boolean;
  readonly winner: Winner | null;
  /** Each side's wins, in a match. */
  readonly wins: Readonly<Record<Side, number>> | null;
}

export function shownTurn({ state, interaction: { activity } }: Scene): ShownTurn {
  const { position } = state.game;
  const moving = movingSide(activity);
  const seats = seatsOf(state);
  const wins = (side: Side): number => (moving ? seats[side].wins : winsOf(state, seats[side]));
  return {
    toMove: moving ?? (state.choosing ? null : position.toMove),
    underWay: moving !== undefined,
    winner: moving ? null : winnerOf(position),
    wins: state.first === 'alternate' ? { south: wins('south'), north: wins('north') } : null,
  };
}

function movingSide(activity: Activity): Side | undefined {
  if (activity.type === 'sowing') return activity.playback.side;
  const owed = activity.type === 'chore' && activity.owed && activity.chore.type !== 'fix';
  return owed ? rowInPlay(activity, null) : undefined;
}

/** Nothing moves quickly, so it need not be drawn often. */
export function isAtRest({ interaction: { activity, held, filling } }: Scene): boolean {
  return activity.type !== 'sowing' && activity.type !== 'preview' && held.length === 0 && !filling;
}

/** How far through its step a capture reaches the store. */
export const CAPTURE_LANDS = 0.6;

/** From 0 as a span begins to 1 as it ends. */
export function progress({ from, until }: Span, now: number): number {
  return Math.min(1, Math.max(0, (now - from) / (until - from)));
}

/** The steps that have begun by `now`. */
export function begun({ steps }: Playback, now: number): readonly TimedStep[] {
  return steps.slice(0, steps.findLastIndex(({ from }) => from <= now) + 1);
}

/** Captured seeds stay in sight while their pits flash. */
export function seedsLanded(playback: Playback, now: number): Seeds {
  const done = begun(playback, now).filter(
    (timed) => timed.step.type !== 'capture' || progress(timed, now) >= CAPTURE_LANDS,
  );
  return afterSteps(
    playback.before,
    done.map(({ step }) => step),
  );
}

/** The seeds to show, which lag behind the game while a move is on its way. */
export function shownSeeds({ state, interaction: { activity }, now }: Scene): Seeds {
  if (activity.type === 'sowing') return seedsLanded(activity.playback, now);
  return seedsMeanwhile(activity) ?? state.game.position.seeds;
}

/** What the real seeds look like while a move is being made with them. */
export function seedsMeanwhile(activity: Activity): Seeds | undefined {
  if (activity.type !== 'chore' || activity.chore.type === 'fix') return undefined;
  const { chore, reached } = activity;
  if (chore.type === 'call') return chore.before;
  // Buttons cannot tell how far a hand has come, so the sowing is drawn as done, and the banking not.
  const done =
    reached === undefined
      ? chore.steps.filter((step) => bankedFrom(step).length === 0)
      : chore.steps.slice(0, reached);
  return afterSteps(chore.before, done);
}

/** Pits 1 to 6 of the row in play, and then of the other row. */
export const PIT_KEYS = '1234567890-=';

/** `index` is a key's place in `PIT_KEYS`. */
export function pitAtKey(index: number, activity: Activity, toMove: Side | null): Hollow {
  const side = rowInPlay(activity, toMove);
  return hollowOf(index < 6 ? side : opponent(side), (index % 6) + 1);
}
