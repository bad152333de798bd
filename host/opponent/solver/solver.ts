import { phrase } from '../../base/phrase.ts';
import {
  GameError,
  opponent,
  type Position,
  playMove,
  RULE_SETS,
  rowOf,
  type Side,
  score,
  total,
} from '../../engine/index.ts';
import type { SearchWatch } from '../search-watch.ts';
import { type BookEntry, bookKey, readBook } from './book.ts';
import { buildEndgames, type Endgames } from './endgames.ts';
import { Prover } from './proof.ts';
import { type Assistant, type Question, Teammate } from './team.ts';
import type { Variant } from './variant.ts';

interface SolverOptions {
  /** False works everything out afresh. */
  readonly book?: boolean;
  /** The size of the main transposition table. A second one takes 8 more. */
  readonly megabytes?: number;
  /** A second thread. It supplies the shared tables, and may serve one solver after another. */
  readonly assistant?: Assistant;
}

export interface Solution {
  readonly pit: number;
  readonly value: number;
}

interface ProvenBound extends Solution {
  /** If false, the pit is worth at least `value`, and it or another may be worth more. */
  readonly exact: boolean;
}

/** The size of the main table in play. */
export const MEGABYTES = 32;
/** The table that a solver makes for itself, in about 20 ms. */
const STARTER_SEEDS = 8;
/** Finding an equally good pit may add this share to the work and these nodes, for each pit tried. */
const VARIETY = { share: 1 / 50, nodes: 2000 };
const STEADY_TRIES = 8;

/** Exact values: the final store difference for the side to move, under best play. */
export class Solver {
  readonly variant: Variant;
  readonly #prover: Prover;
  readonly #book: Map<string, BookEntry> | undefined;
  readonly #assistant: Assistant | undefined;
  readonly #team: Teammate | undefined;
  #endgameSeeds = 0;

  constructor(
    variant: Variant,
    { book = true, megabytes = MEGABYTES, assistant }: SolverOptions = {},
  ) {
    const starter = buildEndgames(variant, STARTER_SEEDS);
    this.variant = variant;
    this.#assistant = assistant;
    this.#team = assistant && new Teammate(assistant.memory, 'leader');
    this.#prover = new Prover(starter, this.#team ?? megabytes);
    this.useEndgames(starter);
    this.#book = book ? readBook(variant) : undefined;
  }

  /** Positions searched on this thread. Those that a table answers are not counted. */
  get nodes(): number {
    return this.#prover.nodes;
  }

  get assistantsNodes(): number {
    return this.#team?.assistantsNodes ?? 0;
  }

  /** A table of another variant, or one no larger than that in use, is ignored. */
  useEndgames(endgames: Endgames): void {
    if (endgames.variant !== this.variant || endgames.seeds <= this.#endgameSeeds) return;
    this.#endgameSeeds = endgames.seeds;
    this.#prover.useEndgames(endgames);
    this.#assistant?.useEndgames(endgames);
  }

  value(position: Position, watch?: SearchWatch): number | undefined {
    const { low, high } = this.#finalStore(position, watch);
    return low === high ? marginOf(position, low) : undefined;
  }

  /** `pits` are all the legal ones. Of equally good pits an earlier is chosen, if that is cheap. */
  best(position: Position, pits: readonly number[], watch?: SearchWatch): Solution | undefined {
    const solution = this.surest(position, pits, watch);
    return solution?.exact ? { pit: solution.pit, value: solution.value } : undefined;
  }

  /**
   * Like `best`, but a search that is cut short gives the pit proven to reach the highest value so
   * far. That is usually a best pit, for most of the work goes into proving that none is better.
   */
  surest(
    position: Position,
    pits: readonly number[],
    watch?: SearchWatch,
  ): ProvenBound | undefined {
    const side = moverOf(position);
    const started = this.nodes;
    const { low, high } = this.#finalStore(position, watch);
    const exact = low === high;
    if (!exact && low === score(position.seeds, side)) return undefined;
    const allowance = exact ? (this.nodes - started) * VARIETY.share + VARIETY.nodes : 0;
    const booked = this.#book?.get(bookKey(position.seeds, side));
    const pit = booked
      ? pits.find((each) => booked.pits.includes(each))
      : this.#pitReaching(position, pits, low, allowance, watch);
    return pit === undefined ? undefined : { pit, value: marginOf(position, low), exact };
  }

  /** Every one of the legal `pits` that none is better than. It never gives up. */
  allBest(position: Position, pits: readonly number[]): { pits: number[]; value: number } {
    const { low } = this.#finalStore(position);
    const reaches = (pit: number): boolean => {
      const { after, side } = playMove(RULE_SETS[this.variant], position, pit);
      return this.#prover.boundFor(side, after, low) >= low;
    };
    return { pits: pits.filter(reaches), value: marginOf(position, low) };
  }

  /** `store` has just been proven, so the table nearly always names a pit in the first round. */
  #pitReaching(
    position: Position,
    pits: readonly number[],
    store: number,
    allowance: number,
    watch?: SearchWatch,
  ): number | undefined {
    let open = pits;
    for (let nodes = allowance; open.length > 0; nodes = 4 * nodes + 1000) {
      for (const pit of open) {
        const { after, side } = playMove(RULE_SETS[this.variant], position, pit);
        const limit = this.nodes + nodes;
        const bound = this.#prover.watching(
          () => this.nodes > limit || watch?.() === true,
          () => this.#prover.boundFor(side, after, store),
        );
        if (bound === undefined) continue;
        if (bound >= store) return pit;
        open = open.filter((other) => other !== pit);
      }
      if (watch?.()) return undefined;
    }
    throw new RangeError('The solver must be given every legal pit.');
  }

  /** Bounds on the mover's final store. They meet, unless the watch gives up first. */
  #finalStore(position: Position, watch?: SearchWatch): { low: number; high: number } {
    const { seeds } = position;
    const side = moverOf(position);
    const banked = score(seeds, side);
    const booked = this.#book?.get(bookKey(seeds, side));
    if (booked) return { low: banked + booked.share, high: banked + booked.share };

    const [mine, theirs] = [rowOf(seeds, side), rowOf(seeds, opponent(side))];
    let low = 0;
    let high = total(mine) + total(theirs);
    // A side tends to keep two thirds of its own seeds, and to get one third of the other's.
    let need = Math.floor((high + total(mine)) / 3);
    for (let tries = 0; low < high; tries++) {
      need = Math.max(low + 1, Math.min(high, need));
      const bound = this.#bound({ mine, theirs, need }, watch);
      if (bound === undefined) break;
      // Closing in from below gives `surest` something early. Strides grow if the guess was far out.
      const stride = Math.min(Math.max(0, tries - STEADY_TRIES), (high - low) >> 2);
      if (bound >= need) [low, need] = [bound, bound + 1 + stride];
      else [high, need] = [bound, bound - 2 - stride];
    }
    return { low: banked + low, high: banked + high };
  }

  #bound(question: Question, watch?: SearchWatch): number | undefined {
    const search = (until: SearchWatch | undefined): number | undefined =>
      this.#prover.watching(until, () =>
        this.#prover.bound(question.mine, question.theirs, question.need),
      );
    if (!this.#team) return search(watch);
    // If the assistant has the answer first, the second search finds it in the table.
    return this.#team.lead(
      question,
      (isAnswered) =>
        search(() => isAnswered() || watch?.() === true) ??
        (isAnswered() ? search(watch) : undefined),
    );
  }
}

function moverOf({ toMove }: Position): Side {
  if (!toMove) throw new GameError('game-over', phrase('game-over'));
  return toMove;
}

function marginOf({ seeds }: Position, store: number): number {
  return 2 * store - total(seeds);
}
