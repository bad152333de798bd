// Looks ahead under any rules, by the engine's own moves. The solver is faster, but knows few rules.
// Here and in the other searches, members are `private`: for Safari 15 the build turns a `#member` into
// a WeakMap, which halves the speed in every browser.
import {
  copyPosition,
  earlierPositions,
  type Game,
  HOLLOWS,
  makeMove,
  mayPlay,
  opponent,
  type Position,
  type Rules,
  rowSum,
  type Side,
  sameStores,
  score,
  type WorkingPosition,
  workingCopy,
} from '../engine/index.ts';
import type { SearchWatch } from './search-watch.ts';

/** The final store difference for the side to move, after each of its pits. */
export interface PitValues {
  readonly byPit: ReadonlyMap<number, number>;
  /** Every line was followed to the end of the game. */
  readonly exact: boolean;
}

interface Known {
  readonly key: string;
  /** Infinite if no line below was cut short. */
  readonly depth: number;
  readonly lower: number;
  readonly upper: number;
  readonly pit: number;
}

/** A move that the search has made. The same few are used again and again. */
interface Branch {
  pit: number;
  promise: number;
  readonly after: WorkingPosition;
}

/** The positions that could come again, the latest first. */
type Earlier = readonly Position[];

const NONE: Earlier = [];
const MAX_ENTRIES = 200_000;
/** At the horizon, a seed on one's own row counts for this share of one in the store. */
export const ROW_SHARE = { owner: 0.25, emptied: -0.1, nobody: 0 };
/** Moves between looks at the watch: about a millisecond's worth. */
export const WATCH_EVERY = 6000;

class GivenUp extends Error {}

export function leadOf({ seeds }: Position, side: Side): number {
  return score(seeds, side) - score(seeds, opponent(side));
}

export function seedsInPlay({ seeds }: Position): number {
  return rowSum(seeds, 'south') + rowSum(seeds, 'north');
}

/** The game's earlier positions that could come again, the latest first: those since the last capture. */
export function repeatable(game: Game): Position[] {
  if (!game.rules.skipStores) return [];
  return [...earlierPositions(game)].filter((earlier) => sameStores(earlier, game.position));
}

/**
 * Alpha-beta with a table of positions. A depth counts moves, extra ones too. Where a repetition ends
 * the game, a value depends on the `earlier` positions, so the table's is used only if there are none.
 */
export class Search {
  private readonly rules: Rules;
  private readonly watch: SearchWatch | undefined;
  /** By hash, since most positions are not there and need no key. */
  private readonly table = new Map<number, Known>();
  /** For each ply, its moves. */
  private readonly branches: Branch[][] = [];
  private readonly leaf = workingCopy({ seeds: HOLLOWS, toMove: null });
  private horizons = 0;
  private work = 0;

  constructor(rules: Rules, watch?: SearchWatch) {
    this.rules = rules;
    this.watch = watch;
  }

  /** Deepens until `maxDepth`, the end of the game, or the watch says stop. It always has an answer. */
  values(start: Position, maxDepth = Infinity, earlier: Earlier = NONE): PitValues {
    const position = workingCopy(start);
    const moves = this.rootMoves(position, earlier).sort((a, b) => a.pit - b.pit);
    return this.deepen(maxDepth, (depth) =>
      moves.map(({ pit, after }) => [
        pit,
        this.after(position, after, earlier, depth - 1, -Infinity, Infinity, 1),
      ]),
    );
  }

  /** The same for only the best of these `pits`, which is a fraction of the work. */
  bestOf(start: Position, pits: readonly number[], earlier: Earlier = NONE): PitValues {
    const position = workingCopy(start);
    let moves = this.rootMoves(position, earlier).filter(({ pit }) => pits.includes(pit));
    return this.deepen(Infinity, (depth) => {
      let best = -Infinity;
      for (const move of moves) {
        const value = this.after(position, move.after, earlier, depth - 1, best, Infinity, 1);
        if (value <= best) continue;
        best = value;
        moves = [move, ...moves.filter((other) => other !== move)];
      }
      return moves.slice(0, 1).map(({ pit }) => [pit, best]);
    });
  }

  private rootMoves(position: Position, earlier: Earlier): Branch[] {
    const count = this.branch(position, earlier, 0, 0);
    return (this.branches[0] as Branch[]).slice(0, count);
  }

  private deepen(
    maxDepth: number,
    round: (depth: number) => [pit: number, value: number][],
  ): PitValues {
    const at = (depth: number): PitValues => {
      const horizons = this.horizons;
      return { byPit: new Map(round(depth)), exact: this.horizons === horizons };
    };
    let values = at(1);
    try {
      // On the way to a known depth, every other round orders the moves as well, for less work.
      const stride = maxDepth === Infinity ? 1 : 2;
      for (let depth = maxDepth % 2 ? 3 : 2; depth <= maxDepth && !values.exact; depth += stride)
        values = at(depth);
    } catch (error) {
      if (!(error instanceof GivenUp)) throw error;
    }
    return values;
  }

  private after(
    before: Position,
    after: Position,
    earlier: Earlier,
    depth: number,
    alpha: number,
    beta: number,
    ply: number,
  ): number {
    const side = before.toMove as Side;
    if (!after.toMove) return leadOf(after, side);
    if (depth === 0) return this.estimate(after, side);
    const line = this.rules.skipStores && sameStores(before, after) ? [before, ...earlier] : NONE;
    return after.toMove === side
      ? this.value(after, line, depth, alpha, beta, ply)
      : -this.value(after, line, depth, -beta, -alpha, ply);
  }

  private estimate(position: Position, side: Side): number {
    this.horizons++;
    const rows = rowSum(position.seeds, side) - rowSum(position.seeds, opponent(side));
    const initiative = position.toMove === side ? 1 : -1;
    return leadOf(position, side) + rows * ROW_SHARE[this.rules.leftovers] + initiative;
  }

  private value(
    position: Position,
    earlier: Earlier,
    depth: number,
    alpha: number,
    beta: number,
    ply: number,
  ): number {
    this.work += 4 + (earlier.length >> 1);
    if (this.work > WATCH_EVERY) {
      this.work = 0;
      if (this.watch?.()) throw new GivenUp();
    }
    // The seeds in play may be too few to matter, which ends many lines of a proof early.
    const lead = leadOf(position, position.toMove as Side);
    const inPlay = seedsInPlay(position);
    if (lead + inPlay <= alpha) return lead + inPlay;
    if (lead - inPlay >= beta) return lead - inPlay;
    if (depth === 1) return this.lastMove(position, earlier, beta);
    const hasPast = earlier.length > 0;
    const kind = (position.toMove === 'south' ? 0 : 1) + (hasPast ? 2 : 0);
    const hash = tableHash(position, kind);
    let known = this.table.get(hash);
    if (known && known.key !== tableKey(position, kind)) known = undefined;
    if (
      known &&
      !hasPast &&
      known.depth >= depth &&
      (known.lower >= beta || known.upper <= alpha || known.lower === known.upper)
    ) {
      if (known.depth !== Infinity) this.horizons++;
      return known.lower >= beta ? known.lower : known.upper;
    }

    const count = this.branch(position, earlier, ply, known?.pit ?? 0);
    const branches = this.branches[ply] as Branch[];
    const horizons = this.horizons;
    let best = -Infinity;
    let bestPit = 0;
    for (let at = 0; at < count && best < beta; at++) {
      const { pit, after } = branches[at] as Branch;
      const floor = Math.max(alpha, best);
      const value = this.after(position, after, earlier, depth - 1, floor, beta, ply + 1);
      if (value > best) {
        best = value;
        bestPit = pit;
      }
    }

    if (this.table.size >= MAX_ENTRIES) this.table.clear();
    this.table.set(hash, {
      key: known?.key ?? tableKey(position, kind),
      depth: this.horizons === horizons ? Infinity : depth,
      lower: best > alpha ? best : -Infinity,
      upper: best < beta ? best : Infinity,
      pit: bestPit,
    });
    return best;
  }

  /** Most moves are made here, so they are not sorted, and none is made once one is good enough. */
  private lastMove(position: Position, earlier: Earlier, beta: number): number {
    const rules = this.rules;
    const side = position.toMove as Side;
    const after = this.leaf;
    let best = -Infinity;
    for (let pit = 6; pit >= 1 && best < beta; pit--) {
      if (!mayPlay(rules, position, pit)) continue;
      copyPosition(position, after);
      const isOver = makeMove(rules, after, pit, earlier);
      const value = isOver ? leadOf(after, side) : this.estimate(after, side);
      if (value > best) best = value;
    }
    return best;
  }

  /** Makes each legal move in the ply's branches, the most promising first, and gives their number. */
  private branch(position: Position, earlier: Earlier, ply: number, favourite: number): number {
    const rules = this.rules;
    const side = position.toMove as Side;
    this.branches[ply] ??= [];
    const branches = this.branches[ply];
    let count = 0;
    for (let pit = 6; pit >= 1; pit--) {
      if (!mayPlay(rules, position, pit)) continue;
      const branch = branches[count] ?? { pit, promise: 0, after: workingCopy(position) };
      const { after } = branch;
      copyPosition(position, after);
      makeMove(rules, after, pit, earlier);
      branch.pit = pit;
      branch.promise =
        pit === favourite ? 1e6 : leadOf(after, side) + (after.toMove === side ? 3 : 0);
      let at = count++;
      for (; at > 0 && (branches[at - 1] as Branch).promise < branch.promise; at--)
        branches[at] = branches[at - 1] as Branch;
      branches[at] = branch;
    }
    return count;
  }
}

/** 30 bits, which every engine keeps as a small integer. */
function tableHash({ seeds }: Position, kind: number): number {
  let hash = kind;
  for (let at = 0; at < 14; at++) hash = Math.imul(hash + (seeds[at] as number), 0x9e3779b1);
  return hash >>> 2;
}

function tableKey({ seeds }: Position, kind: number): string {
  return String.fromCharCode(kind, ...seeds);
}

export function searchToDepth(game: Game, depth: number, watch?: SearchWatch): PitValues {
  return new Search(game.rules, watch).values(game.position, depth, repeatable(game));
}
