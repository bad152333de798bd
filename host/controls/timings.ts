// How long things take at the board, in ms. The firmware's copy is generated from this file.

import type { Step } from '../engine/index.ts';

export const BUTTON_MS = {
  /** A press of 40 ms must be a tap, whatever its contact's bounce took from it. */
  shortestTap: 30,
  longestTap: 1000,
  /** Longer than the longest tap plus debouncing, which delays the report of its end. */
  hold: 1020,
  gesture: 1200,
} as const;

/** However long a relay is, it keeps this pace, which a child can count along with. */
export const STEP_MS: Readonly<Record<Step['type'], number>> = {
  pickup: 300,
  drop: 200,
  capture: 1200,
  extra: 700,
  sweep: 280,
};

/** For each pit of a chain, in place of a capture's time. */
export const CHAIN_PIT_MS = 800;

/** How far through its step a capture reaches the store. */
export const CAPTURE_LANDS = 0.6;
/** A preview is slow enough to count along with. */
export const PREVIEW_PACE = 0.55;

export const WAIT_MS = {
  /** The end of a preview stays lit. */
  previewLinger: 1500,
  hint: 8000,
  /** A menu that is left alone closes. */
  menu: 20_000,
  /** Before a computer's move: long enough to see whose turn it is, and to take a move back. */
  computer: 600,
  /** A result is shown this long before a tap starts the next game, so that a double tap does not. */
  result: 1000,
  sleep: 600_000,
} as const;

/** Counting out: a long flash is five seeds and a short one is one. */
export const COUNT_MS = { five: 900, one: 280, gap: 280, rest: 1300 } as const;

/** How long it takes to count out so many seeds once, with the rest after it. */
export function countingMs(seeds: number): number {
  const { five, one, gap, rest } = COUNT_MS;
  return Math.floor(seeds / 5) * (five + gap) + (seeds % 5) * (one + gap) + rest;
}

/** Nobody sees a light and presses a button in less. */
export const REACTION_MS = 200;
