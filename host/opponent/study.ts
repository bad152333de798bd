// Decides which positions of a game are assessed for its review, in what order, and for how long.
// Every pass goes from the last move back, since a position's proof shortens that of the one before.
import {
  type Action,
  actionOf,
  afterPlies,
  type Game,
  isSwapped,
  undoInPlace,
  withoutVerdict,
  workingGame,
} from '../engine/index.ts';
import type { AsyncAnalyzer } from './async-analyzer.ts';
import { familyOf } from './family.ts';
import { type AssessedPly, marginsOf } from './review.ts';
import { solverKnowsMargin } from './solver/variant.ts';

/** A game of up to so many moves is reviewed in so long, which leaves room in 5 s to start a program. */
const USUAL = { moves: 80, ms: 4200 };
/** A long look at one position. */
const LONG_MS = 800;
/** The share of the time for a first look at every position. */
const GLANCE_SHARE = 0.35;
/** A second look is at least so many times as long as the first. */
const SECOND_LOOK = 4;

interface Proofs {
  /** The time that is left is shared between at most so many, so the likeliest get most. */
  readonly inSight: number;
  /** So many are tried after the review. Earlier positions are out of reach. */
  readonly late: number;
  /** The work of a failed proof is kept, so the position before may be proven all the same. */
  readonly outliveFailure: boolean;
}
const BY_SOLVER: Proofs = { inSight: 4, late: 20, outliveFailure: true };
const BY_SEARCH: Proofs = { inSight: 8, late: 4, outliveFailure: false };

/** `thoroughly` and `quickly` yield the share of the work that is done, after every assessment. */
export class Study {
  readonly plies: AssessedPly[] = [];
  readonly #game: Game;
  readonly #analyzer: AsyncAnalyzer;
  readonly #signal: AbortSignal | undefined;
  readonly #proofs: Proofs;
  /** The time that each ply has last been given. */
  readonly #given: number[] = [];
  #spent = 0;

  constructor(
    game: Game,
    analyzer: AsyncAnalyzer,
    signal: AbortSignal | undefined,
    isProvenBest: (before: Game, action: Action) => boolean,
  ) {
    this.#game = game;
    this.#analyzer = analyzer;
    this.#signal = signal;
    this.#proofs = solverKnowsMargin(game.rules) ? BY_SOLVER : BY_SEARCH;
    const before = workingGame(withoutVerdict(game));
    for (const played of [...game.plies].reverse()) {
      const after = before.position;
      undoInPlace(before, 1);
      this.plies.push({
        played,
        after,
        wasSwapped: isSwapped(before),
        isProvenBest: isProvenBest(before, actionOf(played)),
        values: [],
        exact: false,
      });
    }
    this.plies.reverse();
  }

  /** Proves every position, until one is out of reach. Those before it are too, and get estimates. */
  async *thoroughly(): AsyncGenerator<number> {
    let ms = Infinity;
    for (const at of this.#unproven()) {
      if (!(await this.#assess(at, ms))) ms = LONG_MS;
      yield 1 - at / this.plies.length;
    }
  }

  /** Glances at every position, proves what it can, and looks again where a verdict is in doubt. */
  async *quickly(): AsyncGenerator<number> {
    const { rules } = this.#game;
    const moves = this.plies.length;
    const whole = Math.min(
      moves * familyOf(rules).reviewMs,
      USUAL.ms * Math.max(1, moves / USUAL.moves),
    );
    const left = (): number => Math.max(0, whole - this.#spent);
    const glance = (GLANCE_SHARE * whole) / moves;

    for (const at of this.#unproven()) {
      await this.#assess(at, glance);
      yield 1 - left() / whole;
    }

    const unproven = this.#unproven();
    const { inSight, outliveFailure } = this.#proofs;
    for (const [done, at] of unproven.entries()) {
      const ms = left() / Math.min(unproven.length - done, inSight);
      if (ms <= 2 * glance) break;
      const isProven = await this.#assess(at, Math.min(ms, 2 * LONG_MS));
      yield 1 - left() / whole;
      if (!isProven && !outliveFailure) break;
    }

    const margins = marginsOf(this.plies);
    const doubtful = this.#unproven()
      .filter((at) => this.#given[at] === glance && margins[at] !== Infinity)
      .sort((a, b) => (margins[a] as number) - (margins[b] as number))
      .slice(0, left() / (SECOND_LOOK * glance))
      .sort((a, b) => b - a);
    for (const [done, at] of doubtful.entries()) {
      const ms = Math.min(LONG_MS, left() / (doubtful.length - done));
      if (ms > glance) await this.#assess(at, ms);
      yield 1 - left() / whole;
    }
  }

  /**
   * After `quickly`: a long look at each position that might yet be proven. Gives whether it proved
   * any. Estimates stay as they were, since somebody may be reading them.
   */
  async proveMore(): Promise<boolean> {
    let hasProven = false;
    for (const at of this.#unproven().slice(0, this.#proofs.late)) {
      const estimate = this.plies[at] as AssessedPly;
      if (await this.#assess(at, LONG_MS)) hasProven = true;
      else this.plies[at] = estimate;
    }
    return hasProven;
  }

  /** Indices of plies, the last first. */
  #unproven(): number[] {
    return this.plies.flatMap(({ exact }, at) => (exact ? [] : [at])).reverse();
  }

  /** Gives whether it is proven. */
  async #assess(at: number, ms: number): Promise<boolean> {
    const ply = this.plies[at] as AssessedPly;
    // A move is worth what came of it. Only the last of an unfinished game needs an estimate of its own.
    const isOpenEnd = at === this.plies.length - 1 && this.#game.position.toMove;
    const played = isOpenEnd ? undefined : actionOf(ply.played);
    const assessment = await this.#analyzer.assess(
      afterPlies(this.#game, at),
      ms,
      this.#signal,
      played,
    );
    this.#signal?.throwIfAborted();
    this.plies[at] = { ...ply, ...assessment };
    this.#given[at] = ms;
    this.#spent += assessment.ms;
    return assessment.exact;
  }
}
