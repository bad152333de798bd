// What a scene shows at one instant, which lags behind the game while seeds are on their way.

import type { Seeds, Side, Winner } from '../engine/index.ts';
import { afterSteps, bankedFrom, sideOf, winnerOf } from '../engine/index.ts';
import { winsOf } from '../table/opening.ts';
import { seatsOf } from '../table/table.ts';
import type { Activity, Interaction, Scene, Span, TimedMove, TimedStep } from './scene.ts';
import { CAPTURE_LANDS } from './timings.ts';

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

export function shownTurn({ state, interaction: { activity, covered } }: Scene): ShownTurn {
  const { position } = state.game;
  const moving = movingSide(covered ?? activity);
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

/** Whether nothing moves quickly, so that the scene need not be drawn often. */
export function isAtRest({ interaction: { activity, held, filling } }: Scene): boolean {
  return activity.type !== 'sowing' && activity.type !== 'preview' && held.length === 0 && !filling;
}

/** From 0 as a span begins to 1 as it ends. */
export function progress({ from, until }: Span, now: number): number {
  return Math.min(1, Math.max(0, (now - from) / (until - from)));
}

/** The steps that have begun by `now`. */
export function begun({ steps }: TimedMove, now: number): readonly TimedStep[] {
  return steps.slice(0, steps.findLastIndex(({ from }) => from <= now) + 1);
}

/** Captured seeds stay in sight while their pits flash. */
export function seedsLanded(playback: TimedMove, now: number): Seeds {
  const done = begun(playback, now).filter(
    (timed) => timed.step.type !== 'capture' || progress(timed, now) >= CAPTURE_LANDS,
  );
  return afterSteps(
    playback.before,
    done.map(({ step }) => step),
  );
}

/** The seeds to show, which lag behind the game while a move is on its way. */
export function shownSeeds({ state, interaction, now }: Scene): Seeds {
  const { activity } = interaction;
  if (activity.type === 'sowing') return seedsLanded(activity.playback, now);
  return realSeedsMidMove(interaction) ?? state.game.position.seeds;
}

/** What the real seeds look like while a move is being made with them. */
export function realSeedsMidMove(interaction: Interaction): Seeds | undefined {
  const activity = interaction.covered ?? interaction.activity;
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
