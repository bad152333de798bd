// The lights' colours, levels and periods. The firmware's copy is generated from this file.

import type { Color } from '../board/board.ts';
import type { Tone } from './glow.ts';

/** Amber and blue stay apart in every common kind of colour blindness. */
export const TONE_COLORS: Readonly<Record<Tone, Color>> = {
  south: 0xff5a00,
  north: 0x0058ff,
  hand: 0xffffff,
  capture: 0xff00a0,
  good: 0x00ff30,
  refused: 0xff0000,
};

/** A ring's second lap and those after it: green, magenta, cyan, red, white, yellow, and round again. */
export const LAP_COLORS: readonly Color[] = [
  0x00ff30, 0xff00a0, 0x00ffff, 0xff0000, 0xffffff, 0xffe000,
];

/** One for each page of the menu. */
export const PAGE_TONES: readonly Tone[] = ['good', 'capture', 'north', 'south'];

/** An LED's output must fall this steeply for the eye to see an even fade. */
export const GAMMA = 2.2;

/** From 0 to 1, as the eye sees it. */
export const GLOW_LEVELS = {
  /** A hollow that asks for no attention. */
  quiet: 0.33,
  /** The bottom of a breath, in the row that is to move. */
  turnLow: 0.78,
  evenStores: 0.6,
  /** A ring's lap beneath is dimmer, so that the count can be read without telling the colours apart. */
  beneath: 0.6,
  /** One pixel shows a count by its brightness, so its levels begin here and leave room below. */
  countFloor: 0.3,
  /** A higher level leaves less of its output to the count, so that a lone seed to play outshines any pit that waits. */
  countLift: 0.35,
  /** One pixel that fills up under a hand begins here. */
  fillFloor: 0.25,
  drop: 0.85,
  trailEnd: 0.4,
  previewPath: 0.6,
  chorePath: 0.9,
  choice: 0.7,
  currentChoice: 0.9,
  thinkingLow: 0.2,
  shouldBeEmpty: 0.7,
  shouldHold: 0.8,
  betweenFlashes: 0.2,
} as const;

/** Periods and durations. */
export const GLOW_MS = {
  /** A little over 60 frames a second, since timers run late. */
  movingFrame: 15,
  /** Slow breathing needs fewer frames, and a board at rest should cost little. */
  restingFrame: 40,
  breath: 2600,
  swapOffer: 1200,
  waveStep: 160,
  refusal: 600,
  pageFlash: 400,
  currentChoice: 600,
  hint: 500,
  thinking: 800,
  chore: 700,
  runnerStep: 260,
} as const;

export const GLOW_STEPS = {
  /** Drops that still glow behind the hand. */
  trail: 4,
  /** Before the light that runs along a path sets off again. */
  runnerRest: 4,
  /** From one wave of a result to the next, and the length of a wave's tail. */
  wave: 9,
  waveTail: 3,
  /** From one count of the menu's page to the next. */
  pageFlashes: 6,
} as const;

/** The share of its output at which one pixel shows 1 to 12 seeds. Small counts get the larger steps. */
export const COUNT_SHARES: readonly number[] = Array.from(
  { length: 12 },
  (_, index) => ((index + 1) / 12) ** 0.7,
);
