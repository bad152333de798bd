// Oware's moves on packed pits. A position is four words, as the side to move sees it: `a` and `b`
// are its own pits 1-3 and 4-6, and `c` and `d` the other side's. A word has three pits of ten bits,
// the first lowest, so the most seeds that a game may have fit in one pit, and nothing overflows.
// Here pits count from 0, and 6 to 11 are the other side's.
import { MAX_TOTAL_SEEDS, opponent, type Position, type Rules, rowOf } from '../../engine/index.ts';

export type Words = readonly [a: number, b: number, c: number, d: number];

/** At `6 * seeds + pit`: where the last seed falls. */
const LAST = new Uint8Array(6 * (MAX_TOTAL_SEEDS + 1));
/** At four times that: what the sowing adds to each word, less the seeds that it picks up. */
const SOWN = new Int32Array(4 * LAST.length);

for (let pit = 0; pit < 6; pit++) {
  const words = new Int32Array(4);
  const add = (to: number, seeds: number): void => {
    const word = Math.floor(to / 3);
    words[word] = (words[word] as number) + (seeds << (10 * (to % 3)));
  };
  LAST[pit] = pit;
  for (let seeds = 1; seeds <= MAX_TOTAL_SEEDS; seeds++) {
    const last = (pit + 1 + ((seeds - 1) % 11)) % 12;
    add(pit, -1);
    add(last, 1);
    LAST[6 * seeds + pit] = last;
    SOWN.set(words, 4 * (6 * seeds + pit));
  }
}

/** Whether the moves and endings are Oware's. Seeds, the pie rule and the majority finish may differ. */
export function movesAsOware(rules: Rules): boolean {
  const { capture, leftovers, skipStores, skipFirstPit, feeding } = rules;
  return capture === 'count' && leftovers === 'owner' && !!(skipStores && skipFirstPit && feeding);
}

export function wordsOf({ seeds, toMove }: Position): Words {
  const side = toMove ?? 'south';
  const pits = [...rowOf(seeds, side), ...rowOf(seeds, opponent(side))];
  const word = (first: number): number =>
    pits.slice(first, first + 3).reduceRight((higher, count) => (higher << 10) | count, 0);
  return [word(0), word(3), word(6), word(9)];
}

/** The seeds in pit 0 to 5 of the row whose words are `low` and `high`. */
export function countAt(low: number, high: number, pit: number): number {
  return (pit < 3 ? low >> (10 * pit) : high >> (10 * pit - 30)) & 1023;
}

export function rowTotal(low: number, high: number): number {
  const sums = low + high;
  return (sums & 1023) + ((sums >> 10) & 1023) + (sums >> 20);
}

/** A bit for each pit that may be played. */
export function playable(a: number, b: number, c: number, d: number): number {
  // While the other row is empty, a pit needs enough seeds to reach it.
  const mustFeed = (c | d) === 0;
  let pits = 0;
  for (let pit = 0; pit < 6; pit++)
    if (countAt(a, b, pit) > (mustFeed ? 5 - pit : 0)) pits |= 1 << pit;
  return pits;
}

/** What the pit of the other row in which this sowing ends will hold, or 0 if it ends at home. */
export function landing(pit: number, seeds: number, c: number, d: number): number {
  const last = (LAST[6 * seeds + pit] as number) - 6;
  return last < 0 ? 0 : countAt(c, d, last) + (seeds < 12 ? 1 : ((seeds + 10) / 11) | 0);
}

/** Plays a pit, and gives the seeds captured. `next` gets the words as the other side sees them. */
export function playPacked(
  a: number,
  b: number,
  c: number,
  d: number,
  pit: number,
  next: Int32Array,
): number {
  const move = 6 * countAt(a, b, pit) + pit;
  const low = c + (SOWN[4 * move + 2] as number);
  const high = d + (SOWN[4 * move + 3] as number);
  let keptLow = low;
  let keptHigh = high;
  let taken = 0;
  for (let at = (LAST[move] as number) - 6; at >= 0; at--) {
    const seeds = countAt(low, high, at);
    if (seeds >> 1 !== 1) break;
    taken += seeds;
    if (at < 3) keptLow -= seeds << (10 * at);
    else keptHigh -= seeds << (10 * at - 30);
  }
  const isGrandSlam = (keptLow | keptHigh) === 0;
  next[0] = isGrandSlam ? low : keptLow;
  next[1] = isGrandSlam ? high : keptHigh;
  next[2] = a + (SOWN[4 * move] as number);
  next[3] = b + (SOWN[4 * move + 1] as number);
  return isGrandSlam ? 0 : taken;
}

/** 32 well-mixed bits of the pits. */
export function hashOf(a: number, b: number, c: number, d: number): number {
  let bits = Math.imul(a, 0x9e3779b1);
  bits = Math.imul((bits ^ (bits >>> 15)) + b, 0x85ebca6b);
  bits = Math.imul((bits ^ (bits >>> 13)) + c, 0xc2b2ae35);
  bits = Math.imul((bits ^ (bits >>> 16)) + d, 0x27d4eb2f);
  return bits ^ (bits >>> 15);
}
