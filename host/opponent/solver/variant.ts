import { isKalahFamily, RULE_SETS, type Rules } from '../../engine/index.ts';

/** The ways of playing that the solver knows, named for the rule set that has each. */
export const VARIANTS = ['kalah', 'empty-capture'] as const;
export type Variant = (typeof VARIANTS)[number];

/** Seeds and the pie rule change no move, and a majority finish changes no winner. */
export function variantOf(rules: Rules): Variant | undefined {
  if (!isKalahFamily(rules)) return undefined;
  return VARIANTS.find((variant) =>
    (['sowing', 'capture', 'extraMove', 'leftovers'] as const).every(
      (rule) => rules[rule] === RULE_SETS[variant][rule],
    ),
  );
}

/** Whether the solver's values are the game's. A majority finish changes the margin. */
export function solverKnowsMargin(rules: Rules): boolean {
  return !rules.majority && variantOf(rules) !== undefined;
}

/** The fewest seeds that the facing pit must hold for a capture. */
export function leastCaptured(variant: Variant): number {
  return RULE_SETS[variant].capture === 'always' ? 0 : 1;
}
