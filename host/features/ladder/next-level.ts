import { LEVELS, type Level } from '../../table/table.ts';

/** The level above the strongest that has been beaten, or the top level if none is left. */
export function nextLevel(beaten: readonly Level[]): Level {
  return LEVELS[LEVELS.findLastIndex((level) => beaten.includes(level)) + 1] ?? 'master';
}
