// The current cap that each build can carry. hardware/power.md has the budget.

import { LIGHT_COUNT } from '../board/board.ts';
import type { Wiring } from '../board/wiring.ts';
import type { Pieces } from '../controls/settings.ts';
import type { StoredSetup } from '../eeprom/stored-setup.ts';

export const INPUT_KINDS = ['buttons', 'touch', 'infrared'] as const;
export type InputKind = (typeof INPUT_KINDS)[number];

export interface PowerBuild {
  readonly inputs: InputKind;
  /** The lights are not fed from USB. */
  readonly ownSupply: boolean;
}

export interface BuildChoice extends PowerBuild {
  readonly pieces: Pieces;
}

const CAPS: Readonly<Record<InputKind, { readonly usb: number; readonly supply: number }>> = {
  buttons: { usb: 350, supply: 2000 },
  touch: { usb: 290, supply: 2000 },
  infrared: { usb: 100, supply: 1800 },
};
/** Enough to see which pixels are lit. */
const GLIMMER_MILLIAMPS = 30;

/** In mA. */
export function safeCap({ inputs, ownSupply }: PowerBuild): number {
  return CAPS[inputs][ownSupply ? 'supply' : 'usb'];
}

/** A dark pixel draws about 1 mA, so a cap of this or less lights none. */
export function darkCurrent({ pixelsPerHollow, skippedPixels }: Wiring): number {
  return LIGHT_COUNT * pixelsPerHollow + skippedPixels;
}

function aboveDark(cap: number, wiring: Wiring): number {
  return Math.max(cap, darkCurrent(wiring) + GLIMMER_MILLIAMPS);
}

/** Single pixels and the circuit board's rings are always powered by USB. */
export function mayHaveOwnSupply({ pixelsPerHollow, lowCurrent }: Wiring): boolean {
  return pixelsPerHollow > 1 && !lowCurrent;
}

/** A board stores its cap and not its build, so this gives the build that fits. Unknown sensors count as infrared. */
export function buildOf({ wiring, pieces }: StoredSetup): PowerBuild {
  const ownSupply = mayHaveOwnSupply(wiring) && wiring.maxMilliamps > CAPS.buttons.usb;
  const kinds = INPUT_KINDS.filter((inputs) => inputs !== 'buttons' || pieces !== 'sensed');
  const fitting = kinds.find((inputs) => safeCap({ inputs, ownSupply }) === wiring.maxMilliamps);
  return { inputs: fitting ?? (pieces === 'sensed' ? 'infrared' : 'buttons'), ownSupply };
}

/** The setup's cap, unless it has sensors and still the cap for buttons, which would overload USB. */
export function usableCap({ wiring, pieces }: Pick<StoredSetup, 'wiring' | 'pieces'>): number {
  const overloads = pieces === 'sensed' && wiring.maxMilliamps === CAPS.buttons.usb;
  return overloads ? aboveDark(CAPS.infrared.usb, wiring) : wiring.maxMilliamps;
}

/** The cap once the maker has described the build. A lower cap that was set for the same build is kept. */
export function capAfter(setup: StoredSetup, choice: BuildChoice): number {
  const { wiring } = setup;
  const inputs =
    choice.pieces === 'sensed' && choice.inputs === 'buttons' ? 'infrared' : choice.inputs;
  const ownSupply = choice.ownSupply && mayHaveOwnSupply(wiring);
  const cap = safeCap({ inputs, ownSupply });
  const before = buildOf(setup);
  const isSameBuild = inputs === before.inputs && ownSupply === before.ownSupply;
  return isSameBuild && wiring.maxMilliamps <= aboveDark(cap, wiring) ? wiring.maxMilliamps : cap;
}
