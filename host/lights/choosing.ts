// The lights of the menu, of a hint and of rock-paper-scissors.

import { GESTURES } from '../controls/hands/gestures.ts';
import { type Activity, THROWS } from '../controls/scene.ts';
import { HOLLOWS, isStore, type Position, pitOf, sideOf } from '../engine/index.ts';
import { blink, breathe, DARK, type Glow, type Tone } from './glow.ts';
import { quietGlow } from './resting.ts';

type Of<T> = Extract<Activity, { type: T }>;

const PAGE_TONES: readonly Tone[] = ['good', 'capture', 'north'];
const PAGE_FLASH_MS = 400;

/** The choices glow, the present one blinks, and the stores flash the page's number. */
export function menuGlows({ page, choices }: Of<'menu'>, ms: number): Glow[] {
  const tone = PAGE_TONES[page] ?? 'good';
  const flashing = ms % (6 * PAGE_FLASH_MS) < (page + 1) * PAGE_FLASH_MS;
  const glows = HOLLOWS.map(
    (hollow): Glow =>
      isStore(hollow) && flashing ? { tone, level: 0.7 * blink(ms, PAGE_FLASH_MS) } : DARK,
  );
  for (const { hollow, current } of choices) {
    glows[hollow] = current ? { tone: 'hand', level: 0.9 * blink(ms, 600) } : { tone, level: 0.7 };
  }
  return glows;
}

/** The pit to play flashes, or the two that swap. Until it is known, the store pulses. */
export function hintGlows({ hint }: Of<'hint'>, { seeds, toMove }: Position, ms: number): Glow[] {
  const pits: readonly number[] = hint?.action === 'swap' ? GESTURES.yes : [hint?.action ?? 7];
  const level = hint ? blink(ms, 500) : breathe(ms, 800, 0.2);
  return HOLLOWS.map((hollow) =>
    sideOf(hollow) === toMove && pits.includes(pitOf(hollow))
      ? { tone: 'good', level }
      : quietGlow(seeds, hollow),
  );
}

/** Three pits, two, one; and then the three pits and the store, in white. */
export function countdownGlows({ count }: Of<'countdown'>, ms: number): Glow[] {
  return HOLLOWS.map((hollow) => {
    if (count > 0)
      return pitOf(hollow) <= count
        ? { tone: sideOf(hollow), level: Math.max(0, 1 - ms / 1000) }
        : DARK;
    return isStore(hollow) || pitOf(hollow) <= THROWS.length ? { tone: 'hand', level: 0.8 } : DARK;
  });
}

export function thrownGlows({ pits, winner }: Of<'thrown'>, ms: number): Glow[] {
  return HOLLOWS.map((hollow) => {
    const side = sideOf(hollow);
    if (isStore(hollow) && side === winner) return { tone: 'good', level: blink(ms, 400) };
    return pits[side] === pitOf(hollow) ? { tone: side, level: 1 } : DARK;
  });
}
