// Rules as the bytes of the firmware's `game::Rules`. The board keeps no names.

import { sameItems } from '../base/lists.ts';
import { EEPROM_LIMITS } from '../board/eeprom.ts';
import type { EepromPart } from '../board/serial/board-eeprom.ts';
import {
  CAPTURES,
  isKalahFamily,
  LEFTOVERS,
  PITS,
  RULE_SETS,
  type Rules,
  SIDES,
  SOWINGS,
  total,
} from '../engine/index.ts';

export const RULES_BYTES = 2 + 2 * PITS.length;
/** For rules that another host left on the board. */
const UNKNOWN_NAME = 'house';

export function boardCanPlay(rules: Rules): boolean {
  const { seeds } = rules;
  if (!isKalahFamily(rules)) return false;
  if (typeof seeds === 'number') return true;
  const rows = SIDES.map((side) => total(seeds[side]));
  return total(rows) <= EEPROM_LIMITS.seeds && !rows.includes(0);
}

export function encodeRules(rules: Rules): number[] {
  const { seeds } = rules;
  const flags =
    SOWINGS.indexOf(rules.sowing) |
    (CAPTURES.indexOf(rules.capture) << 1) |
    (Number(rules.extraMove) << 3) |
    (LEFTOVERS.indexOf(rules.leftovers) << 4) |
    (Number(rules.pie) << 6) |
    (Number(rules.majority) << 7);
  const start = typeof seeds === 'number' ? [seeds] : [0, ...seeds.south, ...seeds.north];
  return padded([flags, ...start], RULES_BYTES);
}

/** They take the name of the first set, built in or `known`, that is the same or differs only in what the menu sets. */
export function decodeRules(
  [flags = 0, seeds = 0, ...layout]: readonly number[],
  known: readonly Rules[] = [],
): Rules {
  const rules: Rules = {
    name: UNKNOWN_NAME,
    seeds: seeds || { south: layout.slice(0, PITS.length), north: layout.slice(PITS.length) },
    sowing: SOWINGS[flags & 1] ?? 'single',
    capture: CAPTURES[((flags >> 1) & 3) % 3] ?? 'never',
    extraMove: Boolean(flags & 8),
    leftovers: LEFTOVERS[(flags >> 4) & 3] ?? 'nobody',
    pie: Boolean(flags & 64),
    majority: Boolean(flags & 128),
  };
  const isSame = (set: Rules): boolean => sameItems(encodeRules(set), encodeRules(rules));
  const isVariant = (set: Rules): boolean =>
    isSame({
      ...set,
      pie: rules.pie,
      majority: rules.majority,
      seeds: (typeof set.seeds === 'number' && seeds) || set.seeds,
    });
  const sets = [...Object.values(RULE_SETS), ...known].filter(isKalahFamily);
  return { ...rules, name: (sets.find(isSame) ?? sets.find(isVariant) ?? rules).name };
}

/** The sets of the board's menu: the `wanted` ones first, and then as many as fit of those that it has. */
export function encodeHouseRules(wanted: readonly Rules[], { bytes }: EepromPart): number[] {
  const [count = 0, ...sets] = bytes;
  const kept = Array.from({ length: count }, () => sets.splice(0, RULES_BYTES));
  const all = [...wanted.filter(boardCanPlay).map(encodeRules), ...kept];
  const distinct = [...new Map(all.map((set) => [set.join(), set])).values()];
  const taken = distinct.slice(0, EEPROM_LIMITS.houseRules);
  return padded([taken.length, ...taken.flat()], 1 + EEPROM_LIMITS.houseRules * RULES_BYTES);
}

export function padded(bytes: readonly number[], length: number): number[] {
  return Array.from({ length }, (_, index) => bytes[index] ?? 0);
}
