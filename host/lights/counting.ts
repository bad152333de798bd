// The lights that tell a number.

import { COUNT_MS, countingMs } from '../controls/timings.ts';
import type { Seeds, Side } from '../engine/index.ts';
import { HOLLOWS, isStore, opponent, score, sideOf } from '../engine/index.ts';
import { DARK, type Glow } from './glow.ts';
import { GLOW_LEVELS } from './look.ts';

/** A hollow that should be empty glows steadily. */
export function countGlow(seeds: number, ms: number, rings: boolean): Glow {
  if (seeds === 0) return { tone: 'refused', level: GLOW_LEVELS.shouldBeEmpty };
  if (rings) return { tone: 'hand', level: GLOW_LEVELS.shouldHold, seeds };
  const { five, one, gap, rest } = COUNT_MS;
  const fivesMs = Math.floor(seeds / 5) * (five + gap);
  const at = ms % countingMs(seeds);
  if (at < fivesMs && at % (five + gap) < five) return { tone: 'good', level: 1 };
  const inOnes = at >= fivesMs && at < countingMs(seeds) - rest;
  const lit = inOnes && (at - fivesMs) % (one + gap) < one;
  return { tone: 'hand', level: lit ? 1 : GLOW_LEVELS.betweenFlashes };
}

/** One store after the other counts out its seeds, beside its lit row. */
export function storeCountGlows(first: Side, seeds: Seeds, ms: number): Glow[] {
  const firstMs = countingMs(score(seeds, first));
  const [side, at] = ms < firstMs ? [first, ms] : [opponent(first), ms - firstMs];
  return HOLLOWS.map((hollow) => {
    if (sideOf(hollow) !== side) return DARK;
    if (isStore(hollow)) return countGlow(score(seeds, side), at, false);
    return { tone: side, level: GLOW_LEVELS.evenStores };
  });
}
