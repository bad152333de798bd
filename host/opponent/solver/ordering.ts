// Which move to try first. Nothing here changes an answer, only the time that it takes.
// The weights favour moves whose proofs are small, which are not always the strongest moves:
// even offering a capture helps, since it empties the board. They were tuned together, for the least
// work on questions from many openings. Check a change with the benchmark.
import { KALAH_SEED_WEIGHT, kalahProspects } from './prospects.ts';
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
  if (again) return 96 * pit - 40 + 89 * extraMoves;
  const given = Math.min(6, Math.max(0, seeds + pit - 6));
  return (
    114 * banked +
    57 * extraMoves +
    26 * threat(own, other) +
    102 * Math.min(1, threat(other, own)) +
    160 * Math.min(1, given) +
    16 * pit -
    84 * smallSum(filled(other)) -
    17 * smallSum(endingInStore(other)) -
    37 * smallSum(passingStore(own)) -
    20 * given -
    (seedsAt(own, 5) === 1 ? 61 : 0)
  );
}

const SEED = KALAH_SEED_WEIGHT;
const UNBOUNDED = 9999;
const MAX_TURNS = 6;
/** Beyond this, extra moves and captures make even a short look slow. */
const MAX_SEEDS = 72;
/** A move that seems to fall this far short is hopeless, and how far does not matter. */
const HOPELESS = 4 * SEED;

/**
 * What to add to a move's merit for how likely it is to get `need` of `all` the seeds. A first move that
 * falls short wastes a whole search, so that weighs more. With more seeds in play, it looks further ahead.
 */
export function outlook(
  banked: number,
  again: boolean,
  own: Row,
  other: Row,
  all: number,
  need: number,
  least: number,
): number {
  if (all > MAX_SEEDS) return 0;
  const turns = all < 29 ? 0 : Math.min(MAX_TURNS, ((all - 26) / 3) | 0);
  const enough = SEED * (2 * need - all - banked);
  const floor = enough - HOPELESS;
  const rest = again
    ? lookAhead(own, other, turns, floor, UNBOUNDED, least)
    : 0 - lookAhead(other, own, turns, -UNBOUNDED, 0 - floor, least);
  const spare = Math.max(rest, floor) - enough;
  return turns === 0 ? 3 * spare + 8 * Math.min(0, spare - 8) : 5 * spare + 10 * Math.min(0, spare);
}

const after = new Int32Array(3);

/** Alpha-beta on the seeds banked in so many turns, and the prospects after them. */
function lookAhead(
  mine: Row,
  theirs: Row,
  turns: number,
  floor: number,
  ceiling: number,
  least: number,
): number {
  if (mine === 0 || theirs === 0) return SEED * (smallSum(mine) - smallSum(theirs));
  return turns === 0 || isCrowded(mine) || isCrowded(theirs)
    ? kalahProspects(mine, theirs)
    : bestTurn(mine, theirs, turns, floor, ceiling, least);
}

function bestTurn(
  mine: Row,
  theirs: Row,
  turns: number,
  floor: number,
  ceiling: number,
  least: number,
): number {
  const extras = endingInStore(mine);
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
