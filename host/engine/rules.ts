import { type Phrase, phrase } from '../base/phrase.ts';
import { GameError } from './errors.ts';

export const SOWINGS = ['single', 'relay'] as const;
export const CAPTURES = ['never', 'facing', 'always', 'count'] as const;
export const ENDINGS = ['empty-row', 'no-move'] as const;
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
  /**
   * When a last seed in an own empty pit is banked: `facing` asks for seeds in the pit opposite.
   * By `count`, it is instead one that makes 2 or 3 in the other row, with the like pits before it.
   */
  readonly capture: (typeof CAPTURES)[number];
  /** A last seed in the own store earns another move. */
  readonly extraMove: boolean;
  /** Who gets the seeds left at the end: their side's `owner`, or the side that was `emptied`. */
  readonly leftovers: (typeof LEFTOVERS)[number];
  /** After the first turn, the second player may swap sides instead of moving. */
  readonly pie: boolean;
  /** The game ends once a store holds more than half of all seeds. */
  readonly majority: boolean;
  /** No seed is sown into a store. A position can then come again, and that ends the game. */
  readonly skipStores?: boolean;
  /** A lap passes over the pit that it left. */
  readonly skipFirstPit?: boolean;
  /** While the other row is empty, only a move that reaches it may be played. */
  readonly feeding?: boolean;
  /** The game ends as soon as either row is empty, or only when the side to move has `no-move`. */
  readonly ending?: (typeof ENDINGS)[number];
}

/** What a rule that is left out means. */
const IMPLIED_RULES = {
  skipStores: false,
  skipFirstPit: false,
  feeding: false,
  ending: 'empty-row',
} as const satisfies Partial<Rules>;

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

export const RULE_SET_NAMES = ['kalah', 'empty-capture', 'relay', 'oware'] as const;
export type RuleSetName = (typeof RULE_SET_NAMES)[number];

export const RULE_SETS: Readonly<Record<RuleSetName, Rules>> = {
  kalah,
  'empty-capture': { ...kalah, name: 'empty-capture', capture: 'always' },
  relay: { ...kalah, name: 'relay', sowing: 'relay', capture: 'never' },
  oware: {
    ...kalah,
    name: 'oware',
    capture: 'count',
    extraMove: false,
    majority: true,
    skipStores: true,
    skipFirstPit: true,
    feeding: true,
    ending: 'no-move',
  },
};

/** Whether they go by a built-in name that includes the majority finish, so that it is no option to pass on. */
export function hasOwnMajority({ name }: Rules): boolean {
  return RULE_SET_NAMES.some((builtIn) => builtIn === name && RULE_SETS[builtIn].majority);
}

/** The same rules, without the keys that say only what is implied. */
export function withoutImplied(rules: Rules): Rules {
  const implied: Record<string, unknown> = IMPLIED_RULES;
  const said: Record<string, unknown> = {};
  for (const key in rules) {
    const value = rules[key as keyof Rules];
    if (value !== undefined && value !== implied[key]) said[key] = value;
  }
  return said as unknown as Rules;
}

/** Whether they have only the rules that the firmware knows, and no part of Oware. */
export function isKalahFamily(rules: Rules): boolean {
  const { capture, skipStores, skipFirstPit, feeding, ending } = rules;
  return capture !== 'count' && !skipStores && !skipFirstPit && !feeding && ending !== 'no-move';
}

/** Why these rules do not go together, if they do not. */
export function clashIn({
  sowing,
  capture,
  skipStores,
  feeding,
  ending,
}: Rules): Phrase | undefined {
  // Only the seeds that stay in a store bring a relay to its end.
  if (skipStores && sowing === 'relay') return phrase('clash-endless-relay');
  if (skipStores && capture === 'never') return phrase('clash-no-score');
  return feeding && ending !== 'no-move' ? phrase('clash-feeding') : undefined;
}

export function checkRules(rules: Rules): Rules {
  const clash = clashIn(rules);
  if (clash) throw new GameError('impossible', clash);
  return rules;
}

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
