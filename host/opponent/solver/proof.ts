// The null-window search. It asks one thing: can the side to move get `need` of the seeds in play?
import {
  legalPits,
  opponent,
  type Position,
  playMove,
  RULE_SETS,
  type Rules,
  rowOf,
  type Side,
  score,
  total,
} from '../../engine/index.ts';
import type { SearchWatch } from '../search-watch.ts';
import { type Endgames, indexOf } from './endgames.ts';
import { meritOf, outlook } from './ordering.ts';
import { isCrowded, MAX_IN_PIT, pack, type Row, seedsAt, sowRows, unpack } from './rows.ts';
import { markOf, type Teammate } from './team.ts';
import {
  bestPitOf,
  NEAR_BYTES,
  sureForMover,
  sureForOther,
  type Transposition,
  Transpositions,
  tableBytes,
} from './transpositions.ts';
import { leastCaptured, type Variant } from './variant.ts';

/** Unwinds a search that is told to give up. Only finished proofs are ever kept. */
class GaveUp extends Error {}

/** The watch is asked once in so many nodes, which is about a millisecond. */
const POLL_NODES = 1024;
/** A node played by the engine takes as long as this many packed ones. */
const CROWDED_COST = 32;
const MAX_CROWDED_KEPT = 50_000;
/** Positions of up to this many seeds get a table of their own, small enough to stay in cache. */
const NEAR_SEEDS = 22;
/** From this many seeds on, a guess at each move's value saves more than it costs. */
const OUTLOOK_SEEDS = 21;
const SLOW_SEEDS = 39;
/** From this many seeds on, two threads share a position's moves between them. */
const TEAM_SEEDS = 28;
/** More than any other merit. */
const PROVEN_BEFORE = 1 << 16;

// A move on the stack, of which `sowRows` writes the first three. A ply is six moves and their order.
const MINE = 0;
const THEIRS = 1;
const BANKED = 2;
const PIT = 3;
const AGAIN = 4;
const KNOWN = 5;
const MERIT = 6;
const MOVE = 8;
const ORDER = 6 * MOVE;
/** A move that is put off is listed twice. */
const PLY = ORDER + 12;
/** Deeper than the call stack goes. */
const MAX_PLIES = 1 << 15;
const stack = new Int32Array(PLY * MAX_PLIES);

export class Prover {
  readonly variant: Variant;
  private readonly rules: Rules;
  private readonly least: number;
  private readonly near: Transpositions;
  private readonly far: Transpositions;
  private readonly team: Teammate | undefined;
  private watch: SearchWatch | undefined;
  private readonly crowded = new Map<string, { low: number; high: number }>();
  private shares: Uint8Array;
  private endgameSeeds: number;
  private polled = 0;
  /** Counted apart, so that it stays a small integer however long the search. */
  private unpolled = 0;

  /** The tables are a team's, or its own with a main one of so many megabytes. */
  constructor(endgames: Endgames, table: Teammate | number) {
    const { variant } = endgames;
    this.variant = variant;
    this.rules = RULE_SETS[variant];
    this.least = leastCaptured(variant);
    if (typeof table === 'number') {
      this.near = new Transpositions(variant, new ArrayBuffer(NEAR_BYTES));
      this.far = new Transpositions(variant, new ArrayBuffer(tableBytes(table)));
    } else {
      this.team = table;
      this.near = new Transpositions(variant, table.nearTable);
      this.far = new Transpositions(variant, table.table, { shared: true });
    }
    this.shares = endgames.shares;
    this.endgameSeeds = endgames.seeds;
  }

  get nodes(): number {
    return this.polled + this.unpolled;
  }

  useEndgames({ seeds, shares }: Endgames): void {
    if (seeds <= this.endgameSeeds) return;
    this.shares = shares;
    this.endgameSeeds = seeds;
  }

  /** What `search` gives, or nothing if the watch tells it to give up. */
  watching(watch: SearchWatch | undefined, search: () => number): number | undefined {
    this.watch = watch;
    try {
      return search();
    } catch (error) {
      if (error instanceof GaveUp) return undefined;
      throw error;
    } finally {
      this.watch = undefined;
    }
  }

  /**
   * A bound on the seeds in play that the side to move ends with. If it is `need` or more, the side
   * gets at least that many; if it is less, the side gets at most that many.
   */
  bound(mine: readonly number[], theirs: readonly number[], need: number, at = 0): number {
    const own = total(mine);
    const all = own + total(theirs);
    if (own === 0 || own === all) return own;
    if (need <= 0) return 0;
    if (need > all) return all;
    if (Math.max(...mine, ...theirs) > MAX_IN_PIT) return this.boundCrowded(mine, theirs, need, at);
    const [row, other] = [pack(mine), pack(theirs)];
    if (all <= this.endgameSeeds) return this.shares[indexOf(row, other)] ?? 0;
    const entry = this.tableFor(all).find(row, other);
    return settledBy(entry, all, need) ?? this.search(row, other, all, need, entry, at);
  }

  /** The same for any position and either side, counting that side's store too. */
  boundFor(side: Side, { seeds, toMove }: Position, need: number, at = 0): number {
    const banked = score(seeds, side);
    const [mine, theirs] = [rowOf(seeds, side), rowOf(seeds, opponent(side))];
    if (toMove === side) return banked + this.bound(mine, theirs, need - banked, at);
    const most = banked + total(mine) + total(theirs);
    return most - this.bound(theirs, mine, most - need + 1, at);
  }

  private tableFor(seeds: number): Transpositions {
    return seeds <= NEAR_SEEDS ? this.near : this.far;
  }

  private poll(): void {
    this.polled += this.unpolled;
    this.unpolled = 0;
    if (this.watch?.()) throw new GaveUp();
  }

  /** `entry` is the position's own, and does not settle the question. */
  private search(
    mine: Row,
    theirs: Row,
    all: number,
    need: number,
    entry: Transposition,
    at: number,
  ): number {
    if (isCrowded(mine) || isCrowded(theirs)) {
      return this.boundCrowded(unpack(mine), unpack(theirs), need, at);
    }
    // Looking ahead can take a millisecond by itself.
    if (++this.unpolled >= POLL_NODES || all >= SLOW_SEEDS) this.poll();
    const shares = this.shares;
    const endgameSeeds = this.endgameSeeds;
    let best = 0;

    // Play every move, and find where in memory its result is looked up.
    let end = at;
    for (let pit = 5; pit >= 0; pit--) {
      if (seedsAt(mine, pit) === 0) continue;
      const again = sowRows(mine, theirs, pit, this.least, stack, end);
      const banked = stack[end + BANKED] ?? 0;
      if (banked >= need) return banked;
      const next = stack[end + (again ? MINE : THEIRS)] ?? 0;
      const waiting = stack[end + (again ? THEIRS : MINE)] ?? 0;
      const left = all - banked;
      stack[end + PIT] = pit;
      stack[end + AGAIN] = again ? 1 : 0;
      stack[end + KNOWN] =
        left <= endgameSeeds ? indexOf(next, waiting) : this.tableFor(left).bucketOf(next, waiting);
      end += MOVE;
    }
    // Waiting for memory is the largest cost. In a loop that ignores the answers, the waits overlap.
    for (let move = at; move < end; move += MOVE) {
      const left = all - (stack[move + BANKED] ?? 0);
      const index = stack[move + KNOWN] ?? 0;
      stack[move + KNOWN] =
        left <= endgameSeeds ? (shares[index] ?? 0) : this.tableFor(left).touch(index);
    }

    // Settle the moves that need no search, and list the others.
    let open = at + ORDER;
    for (let move = at; move < end; move += MOVE) {
      const own = stack[move + MINE] ?? 0;
      const other = stack[move + THEIRS] ?? 0;
      const banked = stack[move + BANKED] ?? 0;
      const again = stack[move + AGAIN] === 1;
      let low: number;
      let high: number;
      if (all - banked <= endgameSeeds) {
        const share = stack[move + KNOWN] ?? 0;
        low = high = again ? banked + share : all - share;
      } else if (own === 0 || other === 0) {
        low = high = own === 0 ? banked : all;
      } else {
        const known = this.tableFor(all - banked).find(again ? own : other, again ? other : own);
        stack[move + KNOWN] = known;
        low = banked + (again ? sureForMover(known) : sureForOther(known));
        high = all - (again ? sureForOther(known) : sureForMover(known));
      }
      if (low >= need) return low;
      if (high < need) best = Math.max(best, high);
      else stack[open++] = move;
    }
    if (open > at + ORDER + 1) this.sort(mine, all, need, bestPitOf(entry), at, open);

    const before = this.nodes;
    let mover = sureForMover(entry);
    let bestPit = bestPitOf(entry);
    const team = all >= TEAM_SEEDS ? this.team : undefined;
    for (let place = at + ORDER, listed = open; place < open && best < need; place++) {
      const move = stack[place] ?? 0;
      const own = stack[move + MINE] ?? 0;
      const other = stack[move + THEIRS] ?? 0;
      const banked = stack[move + BANKED] ?? 0;
      const known = stack[move + KNOWN] ?? 0;
      const mark = team ? markOf(own, other) : 0;
      if (team) {
        if (place > at + ORDER && place < listed && team.isOtherIn(mark)) {
          stack[open++] = move;
          continue;
        }
        const settled = settledBy(this.far.find(mine, theirs), all, need);
        if (settled !== undefined) return settled;
        team.enter(mark);
      }
      const share =
        stack[move + AGAIN] === 1
          ? banked + this.search(own, other, all - banked, need - banked, known, at + PLY)
          : all - this.search(other, own, all - banked, all - need + 1, known, at + PLY);
      team?.leave(mark);
      best = Math.max(best, share);
      if (share >= need) {
        mover = share;
        bestPit = stack[move + PIT] ?? 0;
      }
    }
    const other = best >= need ? sureForOther(entry) : all - best;
    this.tableFor(all).keep(mine, theirs, mover, other, bestPit, this.nodes - before);
    return best;
  }

  /** Sorts the moves listed in the ply at `at`, up to `end`, with the most promising first. */
  private sort(
    mine: Row,
    all: number,
    need: number,
    bestPit: number,
    at: number,
    end: number,
  ): void {
    for (let next = at + ORDER; next < end; next++) {
      const move = stack[next] ?? 0;
      const own = stack[move + MINE] ?? 0;
      const other = stack[move + THEIRS] ?? 0;
      const banked = stack[move + BANKED] ?? 0;
      const pit = stack[move + PIT] ?? 0;
      const again = stack[move + AGAIN] === 1;
      let merit = meritOf(pit, seedsAt(mine, pit), banked, again, own, other);
      if (all >= OUTLOOK_SEEDS) merit += outlook(banked, again, own, other, all, need, this.least);
      if (pit === bestPit) merit += PROVEN_BEFORE;
      stack[move + MERIT] = merit;
      let place = next;
      for (; place > at + ORDER && (stack[(stack[place - 1] ?? 0) + MERIT] ?? 0) < merit; place--) {
        stack[place] = stack[place - 1] ?? 0;
      }
      stack[place] = move;
    }
  }

  /** Pits too full for the packing are sown by the engine, until they fit again. */
  private boundCrowded(
    mine: readonly number[],
    theirs: readonly number[],
    need: number,
    at: number,
  ): number {
    const position: Position = { seeds: [...mine, 0, ...theirs, 0], toMove: 'south' };
    const key = String.fromCharCode(...position.seeds);
    const known = this.crowded.get(key) ?? { low: 0, high: total(position.seeds) };
    if (known.low >= need) return known.low;
    if (known.high < need) return known.high;
    this.polled -= CROWDED_COST - 1;
    this.unpolled += CROWDED_COST;
    if (this.unpolled >= POLL_NODES) this.poll();

    const merit = ({ seeds, toMove }: Position): number =>
      score(seeds, 'south') + (toMove === 'south' ? MAX_IN_PIT : 0);
    const results = legalPits(position, this.rules)
      .reverse()
      .map((pit) => playMove(this.rules, position, pit).after)
      .sort((a, b) => merit(b) - merit(a));
    let best = 0;
    for (const after of results) {
      best = Math.max(best, this.boundFor('south', after, need, at));
      if (best >= need) break;
    }
    if (this.crowded.size >= MAX_CROWDED_KEPT) this.crowded.clear();
    this.crowded.set(key, best >= need ? { ...known, low: best } : { ...known, high: best });
    return best;
  }
}

function settledBy(entry: Transposition, all: number, need: number): number | undefined {
  if (sureForMover(entry) >= need) return sureForMover(entry);
  return all - sureForOther(entry) < need ? all - sureForOther(entry) : undefined;
}
