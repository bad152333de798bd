// What a command line, or whoever else opens a table, asks of its game.

import type { Position, Rules } from '../engine/index.ts';
import type { First, PlayerKind } from '../table/table.ts';

export interface RuleOptions {
  /** A built-in rule set's name, a rule file's, or the rules themselves. */
  readonly rules?: string | Rules;
  readonly seeds?: number;
  readonly position?: Position;
  readonly pie?: boolean;
  readonly majority?: boolean;
}

export interface GameOptions extends RuleOptions {
  readonly first?: First;
  readonly south?: PlayerKind;
  readonly north?: PlayerKind;
  /** Start a new game, even if the last is unfinished. */
  readonly new?: boolean;
}

/** The flags that describe a game, in the order in which they are compared with a saved one. */
export const GAME_FLAGS = [
  'seeds',
  'pie',
  'majority',
  'rules',
  'position',
  'first',
  'south',
  'north',
] as const;
