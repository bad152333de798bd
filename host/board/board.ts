import type { Source } from '../base/emitter.ts';
import type { Phrase } from '../base/phrase.ts';

/** Inputs 0-5 are South's pits 1-6, and 6-11 North's. */
export const INPUT_COUNT = 12;
/** Lights 0-5 are South's pits, 6 South's store, 7-12 North's pits and 13 North's store. */
export const LIGHT_COUNT = 14;

export function lightOfInput(input: number): number {
  return input < 6 ? input : input + 1;
}

/** The input beside a pit's light. Stores have none. */
export function inputOfLight(light: number): number | undefined {
  if (light % 7 === 6) return undefined;
  return light < 6 ? light : light - 1;
}

/** 0xRRGGBB, each channel linear in light output, before the board's brightness and current cap. */
export type Color = number;

/** The `fill` of a light that is one colour all round, whatever the size of its ring. */
const FULL = 255;

/** The first `fill` pixels of a hollow show `color`, and the others `background`. */
export interface Light {
  readonly color: Color;
  readonly fill: number;
  readonly background: Color;
}

/** All 14 lights. */
export type Frame = readonly Light[];

export function solid(color: Color): Light {
  return { color, fill: FULL, background: 0 };
}

/** The colour of each pixel of a frame, hollow by hollow. */
export function pixelsOf(frame: Frame, pixelsPerHollow: number): Color[] {
  return frame.flatMap(({ color, fill, background }) =>
    Array.from({ length: pixelsPerHollow }, (_, pixel) => (pixel < fill ? color : background)),
  );
}

export const DARK_FRAME: Frame = Array.from({ length: LIGHT_COUNT }, () => solid(0));

/** `heldMs` is measured by the board's own clock where it has one, so a slow link cannot alter it. */
export type PitEvent =
  | { readonly type: 'down'; readonly input: number }
  | { readonly type: 'up'; readonly input: number; readonly heldMs: number };

export type BoardConnection =
  | { readonly state: 'connected'; readonly path: string }
  /** `problem` names the cause and the cure, when they are known. */
  | { readonly state: 'searching'; readonly problem?: Phrase };

/**
 * Twelve inputs and fourteen lights. A board knows no game, and no method throws or rejects:
 * trouble shows as the `searching` state, from which the board recovers by itself.
 */
export interface Board {
  readonly connection: BoardConnection;
  /** Fires when `connection` changes. Leaving `connected` voids every press still down. */
  readonly connections: Source<BoardConnection>;
  /**
   * Each press once and in order, and only if it began while `connected`. An `up` always follows
   * its own `down`, so an input that was already active at connection says nothing until it has
   * been released.
   */
  readonly presses: Source<PitEvent>;
  readonly pixelsPerHollow: number;
  /** Its lights are plain LEDs, which are on for any colour but black. */
  readonly plain?: boolean;
  /** Begins to look for the board. */
  start(): void;
  /** Only the newest frame is sent. It is kept, and drawn again after a reconnection. */
  show(frame: Frame): void;
  /** Leaves the lights calm and lets go of the port and of every timer. */
  stop(): Promise<void>;
}
