// The lights that lead hands through their chores with real seeds. What blinks wants a hand.
import type { Activity, Chore } from '../controls/scene.ts';
import {
  bankedFrom,
  HOLLOWS,
  type Hollow,
  type Seeds,
  type Side,
  type Step,
  seedsIn,
  sideOf,
} from '../engine/index.ts';
import { blink, DARK, type Glow } from './glow.ts';
import { quietGlow } from './resting.ts';

const BLINK_MS = 700;
const RUNNER_STEP_MS = 260;
/** In steps, before the runner sets off again. */
const RUNNER_REST = 4;
/** Counting out: a long flash is five seeds and a short one is one. */
const FLASH_MS = { five: 900, one: 280, gap: 280, rest: 1300 };

export interface Guiding {
  readonly activity: Extract<Activity, { type: 'chore' }>;
  readonly seeds: Seeds;
  readonly toMove: Side | null;
  readonly ms: number;
  /** Rings can show a number outright. */
  readonly rings: boolean;
}

export function guidingGlows({ activity, seeds, toMove, ms, rings }: Guiding): Glow[] {
  const { chore, owed, reached } = activity;
  const glows = HOLLOWS.map((hollow) =>
    chore.type === 'call' || (!owed && sideOf(hollow) === toMove) ? quietGlow(seeds, hollow) : DARK,
  );
  if (chore.type === 'call') glows[chore.hollow] = { tone: 'hand', level: blink(ms, BLINK_MS) };
  else if (chore.type === 'fix') glows[chore.hollow] = countGlow(chore.seeds, ms, rings);
  else {
    const drops = chore.steps.slice(reached).filter((step) => step.type === 'drop');
    for (const { hollow } of drops)
      glows[hollow] = {
        tone: chore.side,
        level: 0.9,
        seeds: reached === undefined ? Math.max(1, seedsIn(seeds, hollow)) : undefined,
      };
    // Sensors show where the hand is due. Without them, a runner shows the way again and again.
    const ahead =
      reached === undefined ? Math.floor(ms / RUNNER_STEP_MS) % (drops.length + RUNNER_REST) : 0;
    if (reached === undefined || drops.length === 0) showEnding(glows, chore, owed, ms);
    const due = drops[ahead];
    if (due)
      glows[due.hollow] = {
        tone: 'hand',
        level: 1,
        over: reached === undefined ? glows[due.hollow] : undefined,
      };
  }
  return glows;
}

function showEnding(
  glows: Glow[],
  chore: Extract<Chore, { type: 'steps' }>,
  owed: boolean,
  ms: number,
): void {
  const level = blink(ms, BLINK_MS);
  const gather = (pits: readonly Hollow[], store: Hollow): void => {
    for (const pit of pits) glows[pit] = { tone: 'capture', level };
    glows[store] = { tone: 'capture', level: 1 - level };
  };
  const last = chore.steps.at(-1) as Step;
  if (last.type === 'capture') gather(bankedFrom(last), last.store);
  else if (last.type === 'sweep')
    gather(
      chore.steps.map(({ hollow }) => hollow),
      last.store,
    );
  else if (last.type === 'extra') glows[last.hollow] = { tone: 'good', level };
  else if (owed)
    glows[last.hollow] = { tone: chore.relay === undefined ? chore.side : 'hand', level };
}

/** A hollow that should be empty glows steadily. */
function countGlow(seeds: number, ms: number, rings: boolean): Glow {
  if (seeds === 0) return { tone: 'refused', level: 0.7 };
  if (rings) return { tone: 'hand', level: 0.8, seeds };
  const fives = Math.floor(seeds / 5);
  const fivesMs = fives * (FLASH_MS.five + FLASH_MS.gap);
  const onesMs = (seeds % 5) * (FLASH_MS.one + FLASH_MS.gap);
  const at = ms % (fivesMs + onesMs + FLASH_MS.rest);
  if (at < fivesMs && at % (FLASH_MS.five + FLASH_MS.gap) < FLASH_MS.five)
    return { tone: 'good', level: 1 };
  const inOnes = at >= fivesMs && at < fivesMs + onesMs;
  const lit = inOnes && (at - fivesMs) % (FLASH_MS.one + FLASH_MS.gap) < FLASH_MS.one;
  return { tone: 'hand', level: lit ? 1 : 0.2 };
}
