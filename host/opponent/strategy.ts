// The part of the analyzer's work that differs from game to game, and the way that suits any rules.
import type { Random } from '../base/random.ts';
import { type Action, type Game, legalPits, type Position, type Rules } from '../engine/index.ts';
import { highest } from './levels.ts';
import { type PitValues, repeatable, Search, searchToDepth } from './search.ts';
import type { Allowance, SearchWatch } from './search-watch.ts';
import type { TurnLine } from './turns.ts';

export interface ChosenAction {
  readonly action: Action;
  /** It is proven that nothing is better. */
  readonly exact: boolean;
  /** The forced win that it begins. */
  readonly win?: TurnLine;
}

export interface PositionValue {
  readonly value: number;
  readonly exact: boolean;
}

/** A value is the final store difference for the side to move. Swapping sides is the analyzer's concern. */
export interface Strategy {
  /** Master's choice among two or more `pits`. Of equals, it takes the first. */
  choose(game: Game, pits: readonly number[], random: Random, time: Allowance): ChosenAction;
  /** Told which pit was `played`, it may give only the best other, and if that is exact the played one too. */
  pitValues(game: Game, time: Allowance, played?: number): PitValues;
  /** Uses only `part` of the time that is left. */
  positionValue(game: Game, time: Allowance, part: number): PositionValue;
  /** What a level below master sees, which looks only `depth` moves ahead. */
  valuesAtDepth(game: Game, depth: number, watch: SearchWatch): ReadonlyMap<number, number>;
  /** Works out what may be asked next: a hint, and then the answer to each move. */
  ponder(game: Game, random: Random, time: Allowance): void;
}

/** A proof that is likely to succeed gets this share of the time, and an estimate the rest. */
export const PROOF_SHARE = 0.75;
/** In the first moves, a pit whose estimate is within this many seeds of the best may be played instead. */
const VARIETY = { plies: 6, seeds: 0.25 };

/** Plays by the engine's own moves, so it is slow but knows every rule set. */
export const GENERAL_STRATEGY: Strategy = {
  choose(game, pits, random, time) {
    const { byPit, exact } = searchUntil(game, time.share(1));
    const bonus = exact ? undefined : varietyBonus(game, random);
    return { action: highest(pits, (pit) => (byPit.get(pit) ?? 0) + (bonus?.() ?? 0)), exact };
  },
  pitValues: (game, time, played) => searchUntil(game, time.share(1), played),
  positionValue: (game, time, part) => bestValue(searchUntil(game, time.share(part))),
  valuesAtDepth: (game, depth, watch) => searchToDepth(game, depth, watch).byPit,
  ponder() {},
};

/** The general search, as deep as the watch lets it go. `played` is as for `pitValues`. */
export function searchUntil(game: Game, watch: SearchWatch, played?: number): PitValues {
  if (played === undefined) return searchToDepth(game, Infinity, watch);
  const { rules, position } = game;
  const search = new Search(rules, watch);
  const others = legalPits(position, rules).filter((pit) => pit !== played);
  const earlier = repeatable(game);
  const other = search.bestOf(position, others, earlier);
  if (!other.exact) return other;
  const { byPit, exact } = search.bestOf(position, [played], earlier);
  return { byPit: new Map([...byPit, ...other.byPit]), exact };
}

export function bestValue({ byPit, exact }: PitValues): PositionValue {
  return { value: Math.max(...byPit.values()), exact };
}

/** In the first moves, gives a few random tenths of a seed to add to each estimate, so that games vary. */
export function varietyBonus({ plies }: Game, random: Random): (() => number) | undefined {
  return plies.length < VARIETY.plies ? () => VARIETY.seeds * random() : undefined;
}

export function shuffledPits(position: Position, rules: Rules, random: Random): number[] {
  return legalPits(position, rules)
    .map((pit) => ({ pit, key: random() }))
    .sort((a, b) => a.key - b.key)
    .map(({ pit }) => pit);
}
