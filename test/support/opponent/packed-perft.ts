import { playable, playPacked, wordsOf } from '../../../dist/host/opponent/oware/packed.js';

/** The number of move sequences of each length up to `depth`, by the moves of Oware's own search. */
export function packedPerft(start, depth) {
  const leaves = new Array(depth).fill(0);
  const next = new Int32Array(4);
  const visit = (a, b, c, d, level) => {
    const pits = playable(a, b, c, d);
    for (let pit = 0; pit < 6; pit++) {
      if (!(pits & (1 << pit))) continue;
      leaves[level]++;
      if (level + 1 === depth) continue;
      playPacked(a, b, c, d, pit, next);
      visit(next[0], next[1], next[2], next[3], level + 1);
    }
  };
  visit(...wordsOf(start), 0);
  return leaves;
}
