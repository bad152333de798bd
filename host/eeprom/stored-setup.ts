// How a board is built and played, as the bytes of the firmware's `stored::Setup`.

import { INPUT_COUNT } from '../board/board.ts';
import type { EepromPart } from '../board/serial/board-eeprom.ts';
import { COLOR_ORDERS, DEFAULT_WIRING, pixelKindOf, type Wiring } from '../board/wiring.ts';
import { DEFAULT_CONTROL_SETTINGS, PIECES, type Pieces } from '../controls/settings.ts';

export interface StoredSetup {
  readonly wiring: Wiring;
  readonly pieces: Pieces;
  /** The speed of animations when it plays alone, in percent. */
  readonly pace: number;
}

/** The setup that a board uses if its EEPROM is blank or damaged. */
export const BLANK_SETUP: StoredSetup = {
  wiring: DEFAULT_WIRING,
  pieces: DEFAULT_CONTROL_SETTINGS.pieces,
  pace: DEFAULT_CONTROL_SETTINGS.pace,
};

export function encodeSetup({ wiring, pieces, pace }: StoredSetup): number[] {
  const word = (value: number): number[] => [value & 0xff, value >> 8];
  return [
    Number(wiring.polarity === 'high'),
    wiring.pixelsPerHollow,
    wiring.brightness,
    ...word(wiring.maxMilliamps),
    wiring.skippedPixels,
    COLOR_ORDERS.indexOf(wiring.colorOrder) +
      (pixelKindOf(wiring) === 'low' ? COLOR_ORDERS.length : 0),
    PIECES.indexOf(pieces),
    ...word(pace),
    ...wiring.inputOrder,
    ...wiring.lightOrder,
  ];
}

/** Decodes only a `sound` part. The board has checked such a part's values, so they are not checked again. */
export function decodeSetup({ state, bytes }: EepromPart): StoredSetup | undefined {
  if (state !== 'sound' || bytes.length !== encodeSetup(BLANK_SETUP).length) return undefined;
  const rest = [...bytes];
  const byte = (): number => rest.shift() ?? 0;
  const word = (): number => byte() | (byte() << 8);
  const strip = {
    polarity: byte() ? 'high' : 'low',
    pixelsPerHollow: byte(),
    brightness: byte(),
    maxMilliamps: word(),
    skippedPixels: byte(),
  } as const;
  const order = byte();
  const colors = {
    colorOrder: COLOR_ORDERS[order % COLOR_ORDERS.length] ?? DEFAULT_WIRING.colorOrder,
    lowCurrent: order >= COLOR_ORDERS.length,
  };
  const [pieces, pace] = [PIECES[byte()] ?? BLANK_SETUP.pieces, word()];
  const inputOrder = rest.splice(0, INPUT_COUNT);
  return { wiring: { ...strip, ...colors, inputOrder, lightOrder: rest }, pieces, pace };
}

/** Whether both wirings connect the same pins and pixels to the same hollows. */
export function sameHollows(a: Wiring, b: Wiring): boolean {
  const keys = [
    'polarity',
    'pixelsPerHollow',
    'skippedPixels',
    'inputOrder',
    'lightOrder',
  ] as const;
  return keys.every((key) => String(a[key]) === String(b[key]));
}

/** As `sameHollows`, and in the same colours too. */
export function sameWiring(a: Wiring, b: Wiring): boolean {
  return sameHollows(a, b) && a.colorOrder === b.colorOrder;
}
