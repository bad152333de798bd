import { phrase } from '../base/phrase.ts';
import { GameError } from './errors.ts';

export const SOWINGS = ['single', 'relay'] as const;
export const CAPTURES = ['never', 'facing', 'always'] as const;
export const LEFTOVERS = ['owner', 'emptied', 'nobody'] as const;
export const MIN_SEEDS = 1;
export const MAX_SEEDS = 12;

/** The seeds in each side's pits 1 to 6. */
export interface Layout {
  readonly south: readonly number[];
  readonly north: readonly number[];
}

export interface Rules {
  readonly name: string;
  /** Seeds in each pit at the start, or a layout of one's own. */
  readonly seeds: number | Layout;
  /** In a `relay`, a last seed that lands among others picks them all up, and sowing goes on. */
  readonly sowing: (typeof SOWINGS)[number];
  /** When a last seed in an own empty pit is banked: `facing` asks for seeds in the pit opposite. */
  readonly capture: (typeof CAPTURES)[number];
  /** A last seed in the own store earns another move. */
  readonly extraMove: boolean;
  /** Who gets the seeds left at the end: their side's `owner`, or the side that was `emptied`. */
  readonly leftovers: (typeof LEFTOVERS)[number];
  /** After the first turn, the second player may swap sides instead of moving. */
  readonly pie: boolean;
  /** The game ends once a store holds more than half of all seeds. */
  readonly majority: boolean;
}

const kalah: Rules = {
  name: 'kalah',
  seeds: 4,
  sowing: 'single',
  capture: 'facing',
  extraMove: true,
  leftovers: 'owner',
  pie: false,
  majority: false,
};

export const RULE_SET_NAMES = ['kalah', 'empty-capture', 'relay'] as const;
export type RuleSetName = (typeof RULE_SET_NAMES)[number];

export const RULE_SETS: Readonly<Record<RuleSetName, Rules>> = {
  kalah,
  'empty-capture': { ...kalah, name: 'empty-capture', capture: 'always' },
  relay: { ...kalah, name: 'relay', sowing: 'relay', capture: 'never' },
};

/** A relay is played with the board end-on, each player's store nearest to them. */
export function isPlayedLongways({ sowing }: Rules): boolean {
  return sowing === 'relay';
}

export function checkSeedsPerPit(seeds: number): number {
  if (Number.isInteger(seeds) && seeds >= MIN_SEEDS && seeds <= MAX_SEEDS) return seeds;
  throw new GameError(
    'impossible',
    phrase('bad-seeds-per-pit', { min: MIN_SEEDS, max: MAX_SEEDS }),
  );
}
