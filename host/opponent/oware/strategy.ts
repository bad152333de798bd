import type { Random } from '../../base/random.ts';
import { type Game, legalPits } from '../../engine/index.ts';
import { highest } from '../levels.ts';
import { type PitValues, seedsInPlay } from '../search.ts';
import type { Allowance, SearchWatch } from '../search-watch.ts';
import {
  bestValue,
  type ChosenAction,
  type PositionValue,
  PROOF_SHARE,
  type Strategy,
  searchUntil,
  varietyBonus,
} from '../strategy.ts';
import { OwareSearch } from './search.ts';

/** A proof is likely only with so few seeds in play, or in the last moves of a game. */
const PROVABLE_SEEDS = 6;
/** The share of the time for a proof that is unlikely. */
const LONG_SHOT_SHARE = 0.03;
const MOST_MEGABYTES = 16;

/** Oware's own search estimates. Only the general search proves, since it alone never forgets a line's past. */
export class OwareStrategy implements Strategy {
  readonly #megabytes: number;
  #search: OwareSearch | undefined;

  constructor(megabytes = MOST_MEGABYTES) {
    this.#megabytes = Math.min(megabytes, MOST_MEGABYTES);
  }

  choose(game: Game, pits: readonly number[], random: Random, time: Allowance): ChosenAction {
    if (seedsInPlay(game.position) <= PROVABLE_SEEDS) {
      const { byPit, exact } = searchUntil(game, time.share(LONG_SHOT_SHARE));
      if (exact) return { action: highest(pits, (pit) => byPit.get(pit) ?? 0), exact };
    }
    const bonus = varietyBonus(game, random);
    return { action: this.#searcher().think(game, time.share(1), { bonus }).pit, exact: false };
  }

  pitValues(game: Game, time: Allowance, played?: number): PitValues {
    return this.#valuesIn(game, time, 1, played);
  }

  positionValue(game: Game, time: Allowance, part: number): PositionValue {
    return bestValue(this.#valuesIn(game, time, part));
  }

  valuesAtDepth(game: Game, maxDepth: number, watch: SearchWatch): ReadonlyMap<number, number> {
    return this.#searcher().think(game, watch, { everyPit: true, plain: true, maxDepth }).byPit;
  }

  ponder(game: Game, _random: Random, time: Allowance): void {
    this.#searcher().think(game, time.share(1));
  }

  freeMemory(): void {
    this.#search = undefined;
  }

  #valuesIn(game: Game, time: Allowance, part: number, played?: number): PitValues {
    const watch = time.share(part);
    const share = seedsInPlay(game.position) <= PROVABLE_SEEDS ? PROOF_SHARE : LONG_SHOT_SHARE;
    const proof = searchUntil(game, time.share(part * share), played);
    const isForced = played && legalPits(game.position, game.rules).length === 1;
    if (proof.exact || isForced) return proof;
    const aims = played ? { except: played } : { everyPit: true };
    return { byPit: this.#searcher().think(game, watch, aims).byPit, exact: false };
  }

  #searcher(): OwareSearch {
    this.#search ??= new OwareSearch(this.#megabytes);
    return this.#search;
  }
}
