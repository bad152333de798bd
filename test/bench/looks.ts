// How the benchmarks tell the moment that they are waiting for from a strip's colours.
import { HOLLOWS } from '../../host/engine/index.ts';
import { brightnessOf, isWhite } from '../support/board/pixels.ts';

/** The first pixel of each hollow. */
export function hollowsOf({ pixels, pixelsPerHollow }) {
  return HOLLOWS.map((hollow) => pixels[hollow * pixelsPerHollow]);
}

/** Full white: whatever the current cap makes of it, no channel on the strip is brighter. */
export function isPressed(colors, hollow: number) {
  const brightest = Math.max(...colors.map(brightnessOf));
  return isWhite(colors[hollow]) && brightnessOf(colors[hollow]) === brightest;
}

/** At a game's start South's row is the brighter, until its move is shown and both are quiet. */
export function isSouthsTurn(colors) {
  return [0, 1].every((pit) => brightnessOf(colors[pit]) > brightnessOf(colors[pit + 7]));
}
