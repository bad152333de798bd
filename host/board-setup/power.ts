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

type Strip = Pick<Wiring, 'pixelsPerHollow' | 'skippedPixels'>;

const CAPS: Readonly<Record<InputKind, { readonly usb: number; readonly supply: number }>> = {
  buttons: { usb: 350, supply: 2000 },
  touch: { usb: 290, supply: 2000 },
  infrared: { usb: 100, supply: 1800 },
};
/** Enough to see which pixels are lit. */
const GLIMMER_MILLIAMPS = 30;

/** In mA. Given the `strip`, it never leaves rings dark. */
export function safeCap({ inputs, ownSupply }: PowerBuild, strip?: Strip): number {
  const cap = CAPS[inputs][ownSupply ? 'supply' : 'usb'];
  return strip ? aboveDark(cap, strip) : cap;
}

/** A dark pixel draws about 1 mA whatever the cap, so a cap below their sum only keeps all of them dark. */
export function aboveDark(cap: number, { pixelsPerHollow, skippedPixels }: Strip): number {
  const dark = LIGHT_COUNT * pixelsPerHollow + skippedPixels;
  return cap > dark ? cap : dark + GLIMMER_MILLIAMPS;
}

/** A board stores its cap and not its build, so this gives the build that fits. Unknown sensors count as infrared. */
export function buildOf({ wiring, pieces }: StoredSetup): PowerBuild {
  const ownSupply = wiring.pixelsPerHollow > 1 && wiring.maxMilliamps > CAPS.buttons.usb;
  const kinds = INPUT_KINDS.filter((inputs) => inputs !== 'buttons' || pieces !== 'sensed');
  const fitting = kinds.find(
    (inputs) => safeCap({ inputs, ownSupply }, wiring) === wiring.maxMilliamps,
  );
  return { inputs: fitting ?? (pieces === 'sensed' ? 'infrared' : 'buttons'), ownSupply };
}

/** The setup's cap, unless it has sensors and still the cap for buttons, which would overload USB. */
export function usableCap({ wiring, pieces }: Pick<StoredSetup, 'wiring' | 'pieces'>): number {
  const overloads = pieces === 'sensed' && wiring.maxMilliamps === CAPS.buttons.usb;
  return aboveDark(overloads ? CAPS.infrared.usb : wiring.maxMilliamps, wiring);
}

/** The cap of a board once its maker has described it so. A lower one that was set for the same build stays. */
export function capAfter(setup: StoredSetup, choice: BuildChoice): number {
  const { wiring } = setup;
  const inputs =
    choice.pieces === 'sensed' && choice.inputs === 'buttons' ? 'infrared' : choice.inputs;
  const ownSupply = choice.ownSupply && wiring.pixelsPerHollow > 1;
  const cap = safeCap({ inputs, ownSupply }, wiring);
  const before = buildOf(setup);
  const isSameBuild = inputs === before.inputs && ownSupply === before.ownSupply;
  return isSameBuild ? Math.min(cap, wiring.maxMilliamps) : cap;
}
