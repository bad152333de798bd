// Where things are in the pits' menu, for the host and for a board that plays alone.

import { RULE_SETS, type Rules } from '../engine/index.ts';

export const MENU_PAGES = { rules: 0, seeds: 1, opponent: 2, brightness: 3 } as const;

/** On the first page, these pits of the other row are options, and not rule sets. */
export const ASIDE_PITS = { pie: 5, brightness: 6 } as const;

/** Oware's pit in the other row. A board alone leaves it dark, and every other pit means the same there. */
export const OWARE_PIT = 4;

/** In percent, one for each pit. */
export const BRIGHTNESS_STEPS: readonly number[] = [10, 20, 35, 50, 70, 100];

/** House rules that are in play come first, so that they always have a pit. A set that has been edited is offered as it is kept. */
export function houseRulesInMenu(inPlay: Rules, kept: readonly Rules[]): Rules[] {
  const others = kept.filter(({ name }) => name !== inPlay.name);
  if (Object.hasOwn(RULE_SETS, inPlay.name)) return others;
  return [kept.find(({ name }) => name === inPlay.name) ?? inPlay, ...others];
}
