import * as z from 'zod/mini';
import { isKalahFamily, type Rules } from '../engine/index.ts';
import type { TableState } from '../table/table.ts';

const NEWEST = 2;

/** Version 1 is version 2 without Oware's rules, so one schema reads both. */
export const versionSchema = z.literal([1, NEWEST]);

/** Of a payload about this state, or with these rules. The manual promises a script 1 unless Oware has a part in it. */
export function versionOf(state?: TableState, rules?: Rules): 1 | 2 {
  const command = state?.request?.command;
  const offered = command?.type === 'new' ? command.setup?.rules : undefined;
  return [state?.game.rules, offered, rules].every((each) => !each || isKalahFamily(each)) ? 1 : 2;
}

/** Whether a payload is of a version that is yet to come. */
export function isNewer(payload: string): boolean {
  try {
    return JSON.parse(payload).version > NEWEST;
  } catch {
    return false;
  }
}
