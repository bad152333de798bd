// Which move to try first. Nothing here changes an answer, only the time that it takes.
// The weights favour moves whose proofs are small, which are not always the strongest moves:
// even offering a capture helps, since it empties the board. Check a change with the benchmark.
import {
  endingInStore,
  filled,
  isCrowded,
  passingStore,
  type Row,
  seedsAt,
  smallSum,
  sowRows,
} from './rows.ts';

/** For each pit and count of seeds: a row with a one where the last seed falls before the store. */
const LANDINGS = Int32Array.from({ length: 5 * 32 }, (_, index) => {
  const [pit, seeds] = [index >> 5, index & 31];
  return seeds > 0 && pit + seeds < 6 ? 1 << (5 * (pit + seeds)) : 0;
});

/** The most seeds that a move short of the store would capture. */
function threat(mine: Row, theirs: Row): number {
  let landings = 0;
  for (let pit = 0; pit < 5; pit++) landings |= LANDINGS[pit * 32 + seedsAt(mine, pit)] ?? 0;
  let most = 0;
  for (landings &= ~filled(mine); landings !== 0; landings &= landings - 1) {
    // Counting zeros from the top turns a pit's place into that of the pit facing it.
    most = Math.max(most, (theirs >> (Math.clz32(landings & -landings) - 6)) & 31);
  }
  return most;
}

/** Judges a move of `seeds` from `pit` by the rows that it leaves. */
export function meritOf(
  pit: number,
  seeds: number,
  banked: number,
  again: boolean,
  own: Row,
  other: Row,
): number {
  const extraMoves = smallSum(endingInStore(own));
  if (again) return 23 + 60 * pit + 67 * extraMoves;
  const given = Math.min(6, Math.max(0, seeds + pit - 6));
  return (
    75 * banked +
    55 * extraMoves +
    21 * threat(own, other) +
    45 * Math.min(1, threat(other, own)) +
    51 * Math.min(1, given) +
    7 * pit -
    69 * smallSum(filled(other)) -
    27 * smallSum(endingInStore(other)) -
    36 * smallSum(passingStore(own)) -
    10 * given -
    (seedsAt(own, 5) === 1 ? 30 : 0)
  );
}

/** In looking ahead, a banked seed is worth this much, and a pit with seeds 1. */
const SEED = 4;
const UNBOUNDED = 9999;
const MAX_TURNS = 6;
/** Beyond this, extra moves and captures make even a short look slow. */
const MAX_SEEDS = 72;

/** What to add to a move's merit after looking ahead: further, the more seeds are in play. */
export function outlook(
  banked: number,
  again: boolean,
  own: Row,
  other: Row,
  all: number,
  least: number,
): number {
  if (all > MAX_SEEDS) return 0;
  const turns = Math.min(MAX_TURNS, Math.floor((all - 27) / 3));
  const rest = again
    ? lookAhead(own, other, turns, -UNBOUNDED, UNBOUNDED, least)
    : 0 - lookAhead(other, own, turns, -UNBOUNDED, UNBOUNDED, least);
  return 4 * (SEED * banked + rest);
}

const after = new Int32Array(3);

/** Alpha-beta on the seeds banked in so many turns. */
function lookAhead(
  mine: Row,
  theirs: Row,
  turns: number,
  floor: number,
  ceiling: number,
  least: number,
): number {
  const extras = endingInStore(mine);
  if (turns === 0 || mine === 0 || theirs === 0 || isCrowded(mine) || isCrowded(theirs)) {
    return smallSum(filled(mine)) - smallSum(filled(theirs)) + 3 * smallSum(extras);
  }
  let best = floor;
  // Moves that earn another come first, and then the rest, each from the store backwards.
  for (let round = 0; round < 2; round++) {
    for (let pits = round === 0 ? extras : filled(mine) ^ extras; pits !== 0; ) {
      const place = 31 - Math.clz32(pits);
      pits ^= 1 << place;
      const again = sowRows(mine, theirs, (place / 5) | 0, least, after, 0);
      const own = after[0] ?? 0;
      const other = after[1] ?? 0;
      const gain = SEED * (after[2] ?? 0);
      const value = again
        ? gain + lookAhead(own, other, turns, best - gain, ceiling - gain, least)
        : gain - lookAhead(other, own, turns - 1, gain - ceiling, gain - best, least);
      if (value >= ceiling) return value;
      best = Math.max(best, value);
    }
  }
  return best;
}
