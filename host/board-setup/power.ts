// The current cap that each build can carry. hardware/power.md has the budget.

export const INPUT_KINDS = ['buttons', 'touch', 'infrared'] as const;
export type InputKind = (typeof INPUT_KINDS)[number];

export interface PowerBuild {
  readonly inputs: InputKind;
  /** The lights are not fed from USB. */
  readonly ownSupply: boolean;
}

const CAPS: Readonly<Record<InputKind, { readonly usb: number; readonly supply: number }>> = {
  buttons: { usb: 350, supply: 2000 },
  touch: { usb: 290, supply: 2000 },
  infrared: { usb: 100, supply: 1800 },
};

/** In mA. */
export function safeCap({ inputs, ownSupply }: PowerBuild): number {
  return CAPS[inputs][ownSupply ? 'supply' : 'usb'];
}
