// Between the board as the game sees it and the board as it was soldered.

import { type Color, type Frame, solid } from './board.ts';
import type { ColorOrder, Wiring } from './wiring.ts';

const SHIFTS: Readonly<Record<string, number>> = { r: 16, g: 8, b: 0 };
/** The order in which the firmware sends a colour's bytes. */
const SENT: ColorOrder = 'grb';

/** Moves a colour's channels, so that what was byte n in order `from` is byte n in order `to`. */
export function reorder(color: Color, from: ColorOrder, to: ColorOrder): Color {
  if (from === to) return color;
  const shift = (order: ColorOrder, index: number): number => SHIFTS[order.charAt(index)] ?? 0;
  return [0, 1, 2].reduce(
    (moved, index) => moved | (((color >> shift(from, index)) & 0xff) << shift(to, index)),
    0,
  );
}

/** The frame in the strip's own order, with its colours as the pixels expect them. */
export function toStrip(frame: Frame, { lightOrder, colorOrder }: Wiring): Frame {
  return lightOrder.map((hollow) => {
    const { color, fill, background } = frame[hollow] ?? solid(0);
    return {
      color: reorder(color, colorOrder, SENT),
      fill,
      background: reorder(background, colorOrder, SENT),
    };
  });
}

/** "S1" to "S6", "SS" for South's store, and the same for North: how settings and flags name lights. */
export const LIGHT_LABELS: readonly string[] = [...'SN'].flatMap((side) =>
  [...'123456S'].map((place) => side + place),
);
