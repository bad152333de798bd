// Makes one story of a game's assessments. Estimates of neighbouring positions disagree, with each
// other and with proofs, but in a review the value changes only by what a move is said to cost.
import { type Action, actionOf, type Ply, type Position, winnerOf } from '../engine/index.ts';
import type { Review, ReviewedPly } from '../table/coach.ts';
import type { Assessment } from './analyzer.ts';
import { highest } from './levels.ts';
import { leadOf } from './search.ts';

export interface AssessedPly extends Assessment {
  readonly played: Ply;
  readonly after: Position;
  /** The players had exchanged sides before it. */
  readonly wasSwapped: boolean;
  /** Known from elsewhere, whatever the estimates say. */
  readonly isProvenBest: boolean;
}

/** Of a position, for the player who began as South: the best guess, and what later proofs allow. */
interface Value {
  readonly guess: number;
  readonly least: number;
  readonly most: number;
  /** What the move that was made from it seems to have cost. */
  readonly slip?: number;
}

/** A ply's assessment in whole seeds, for its mover. */
interface Choice {
  /** Turns a value for the mover into one for the player who began as South, and back. */
  readonly sign: number;
  readonly got: number;
  /** The best of what else could have been done, unless that is known to be no better. */
  readonly other: readonly [action: Action, value: number] | undefined;
}

/** An estimate that another move was better by no more than this is not believed. */
const NOISE_SEEDS = 2;

const certain = (value: number): Value => ({ guess: value, least: value, most: value });
const clamp = (value: number, least: number, most: number): number =>
  Math.max(least, Math.min(most, value));

export function reviewOf(assessed: readonly AssessedPly[]): Review {
  const values = valuesOf(assessed);
  let turnedAt: number | null = null;
  let before = values[0]?.guess ?? 0;
  const plies = assessed.map((step, at): ReviewedPly => {
    const { sign, other } = choiceOf(step);
    const { played, exact } = step;
    const { guess, least, most } = values[at + 1] as Value;
    // No move gains on best play, and none is blamed for a wrong estimate of another.
    const wanted = before - sign * clamp(sign * (before - guess), 0, values[at]?.slip ?? 0);
    const value = clamp(wanted, least, most) || 0;
    const cost = Math.max(0, sign * (before - value));
    if (Math.sign(value) !== Math.sign(before)) turnedAt = at + 1;
    before = value;
    const action = actionOf(played);
    const best = cost > 0 && other ? other[0] : action;
    return { ply: at + 1, side: played.side, action, value, best, cost, exact };
  });
  return { plies, turnedAt, exact: plies.every(({ exact }) => exact) };
}

/** For each ply, the seeds by which its estimate would have to be wrong to change its verdict. */
export function marginsOf(assessed: readonly AssessedPly[]): number[] {
  const values = valuesOf(assessed);
  return assessed.map((step, at) => {
    const { sign, other } = choiceOf(step);
    const rival = step.values.find(([action]) => action === other?.[0])?.[1] ?? -Infinity;
    return Math.abs(rival - sign * (values[at + 1] as Value).guess - (NOISE_SEEDS + 0.5));
  });
}

/** Before each ply, and after the last. A move that was played is worth what came of it. */
function valuesOf(assessed: readonly AssessedPly[]): Value[] {
  const values: Value[] = [];
  for (const step of [...assessed].reverse()) {
    const { sign, got, other } = choiceOf(step);
    const { played, after, exact } = step;
    const later = exact ? { ...values[0], ...certain(sign * got) } : (values[0] ?? lastValue(step));
    values[0] = later;
    // A guess at a wider margin does not make a win a mistake.
    const rival = other && (exact || winnerOf(after) !== played.side) ? other[1] : -Infinity;
    const gap = rival - sign * later.guess;
    const slip = gap > (exact ? 0 : NOISE_SEEDS) ? gap : 0;
    const guess = later.guess + sign * slip;
    const room = !other ? {} : sign > 0 ? { most: Infinity } : { least: -Infinity };
    values.unshift(exact ? { ...certain(guess), slip } : { ...later, ...room, guess, slip });
  }
  return values;
}

function lastValue(step: AssessedPly): Value {
  const { sign, got } = choiceOf(step);
  return step.after.toMove
    ? { guess: sign * got, least: -Infinity, most: Infinity }
    : certain(sign * leadOf(step.after, step.played.side));
}

function choiceOf({ played, wasSwapped, values, isProvenBest }: AssessedPly): Choice {
  const action = actionOf(played);
  const others = values.filter(([choice]) => choice !== action);
  const other =
    others.length > 0 && !isProvenBest ? highest(others, ([, value]) => value) : undefined;
  return {
    sign: (played.side === 'south') !== wasSwapped ? 1 : -1,
    got: Math.round(values.find(([choice]) => choice === action)?.[1] ?? 0),
    other: other && [other[0], Math.round(other[1])],
  };
}
