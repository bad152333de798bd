// Looks ahead under any rules, by the engine's own moves. The solver is faster, but knows few rules.
import {
  earlierPositions,
  type Game,
  legalPits,
  type Move,
  opponent,
  type Position,
  playMove,
  type Rules,
  rowOf,
  SIDES,
  type Side,
  score,
  total,
} from '../engine/index.ts';
import type { SearchWatch } from './search-watch.ts';

/** The final store difference for the side to move, after each of its pits. */
export interface PitValues {
  readonly byPit: ReadonlyMap<number, number>;
  /** Every line was followed to the end of the game. */
  readonly exact: boolean;
}

interface Known {
  /** Infinite if no line below was cut short. */
  readonly depth: number;
  readonly lower: number;
  readonly upper: number;
  readonly pit: number;
}

/** The positions that could come again, the latest first. */
type Earlier = readonly Position[];

const NONE: Earlier = [];
const MAX_ENTRIES = 200_000;
/** At the horizon, a seed on one's own row counts for this share of one in the store. */
export const ROW_SHARE = { owner: 0.25, emptied: -0.1, nobody: 0 };
/** Steps between looks at the watch: about a millisecond's worth. */
const WATCH_EVERY = 5000;

class GivenUp extends Error {}

export function leadOf({ seeds }: Position, side: Side): number {
  return score(seeds, side) - score(seeds, opponent(side));
}

/** The game's earlier positions that could come again, the latest first: those since the last capture. */
export function repeatable(game: Game): Position[] {
  if (!game.rules.skipStores) return [];
  return [...earlierPositions(game)].filter((earlier) => sameStores(earlier, game.position));
}

function sameStores(one: Position, other: Position): boolean {
  return SIDES.every((side) => score(one.seeds, side) === score(other.seeds, side));
}

/**
 * Alpha-beta with a table of positions. A depth counts moves, extra ones too. Where a repetition ends
 * the game, a value depends on the `earlier` positions, so the table's is used only if there are none.
 */
export class Search {
  readonly #rules: Rules;
  readonly #watch: SearchWatch | undefined;
  readonly #table = new Map<string, Known>();
  #horizons = 0;
  #work = 0;

  constructor(rules: Rules, watch?: SearchWatch) {
    this.#rules = rules;
    this.#watch = watch;
  }

  /** Deepens until `maxDepth`, the end of the game, or the watch says stop. It always has an answer. */
  values(position: Position, maxDepth = Infinity, earlier: Earlier = NONE): PitValues {
    const moves = this.#moves(position, earlier);
    const at = (depth: number): PitValues => {
      const horizons = this.#horizons;
      const byPit = new Map(
        moves.map((move) => [move.pit, this.#after(move, earlier, depth - 1, -Infinity, Infinity)]),
      );
      return { byPit, exact: this.#horizons === horizons };
    };
    let values = at(1);
    try {
      for (let depth = 2; depth <= maxDepth && !values.exact; depth++) values = at(depth);
    } catch (error) {
      if (!(error instanceof GivenUp)) throw error;
    }
    return values;
  }

  #after(
    { side, before, after }: Move,
    earlier: Earlier,
    depth: number,
    alpha: number,
    beta: number,
  ): number {
    if (!after.toMove) return leadOf(after, side);
    if (depth === 0) return this.#estimate(after, side);
    const line = this.#rules.skipStores && sameStores(before, after) ? [before, ...earlier] : NONE;
    return after.toMove === side
      ? this.#value(after, line, depth, alpha, beta)
      : -this.#value(after, line, depth, -beta, -alpha);
  }

  #estimate(position: Position, side: Side): number {
    this.#horizons++;
    const rows = total(rowOf(position.seeds, side)) - total(rowOf(position.seeds, opponent(side)));
    const initiative = position.toMove === side ? 1 : -1;
    return leadOf(position, side) + rows * ROW_SHARE[this.#rules.leftovers] + initiative;
  }

  #value(position: Position, earlier: Earlier, depth: number, alpha: number, beta: number): number {
    const hasPast = earlier.length > 0;
    const kind = (position.toMove === 'south' ? 0 : 1) + (hasPast ? 2 : 0);
    const key = String.fromCharCode(kind, ...position.seeds);
    const known = this.#table.get(key);
    if (
      known &&
      !hasPast &&
      known.depth >= depth &&
      (known.lower >= beta || known.upper <= alpha || known.lower === known.upper)
    ) {
      if (known.depth !== Infinity) this.#horizons++;
      return known.lower >= beta ? known.lower : known.upper;
    }

    const horizons = this.#horizons;
    let [best, pit] = [-Infinity, 0];
    for (const move of this.#bestFirst(position, earlier, known?.pit)) {
      const value = this.#after(move, earlier, depth - 1, Math.max(alpha, best), beta);
      if (value > best) [best, pit] = [value, move.pit];
      if (best >= beta) break;
    }

    if (this.#table.size >= MAX_ENTRIES) this.#table.clear();
    const proven = this.#horizons === horizons;
    if (depth > 1)
      this.#table.set(key, {
        depth: proven ? Infinity : depth,
        lower: best > alpha ? best : -Infinity,
        upper: best < beta ? best : Infinity,
        pit,
      });
    return best;
  }

  #moves(position: Position, earlier: Earlier): Move[] {
    return legalPits(position, this.#rules).map((pit) =>
      playMove(this.#rules, position, pit, earlier),
    );
  }

  #bestFirst(position: Position, earlier: Earlier, favourite: number | undefined): Move[] {
    const moves = this.#moves(position, earlier);
    for (const { steps } of moves) this.#work += steps.length + earlier.length;
    if (this.#work > WATCH_EVERY) {
      this.#work = 0;
      if (this.#watch?.()) throw new GivenUp();
    }
    const promise = ({ pit, side, after }: Move): number =>
      pit === favourite ? 1e6 : leadOf(after, side) + (after.toMove === side ? 3 : 0) + pit / 10;
    return moves.sort((a, b) => promise(b) - promise(a));
  }
}

export function searchToDepth(game: Game, depth: number, watch?: SearchWatch): PitValues {
  return new Search(game.rules, watch).values(game.position, depth, repeatable(game));
}
