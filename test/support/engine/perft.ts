import { legalPits, playMove } from '../../../host/engine/index.ts';

/** The number of move sequences of each length up to `depth`. A game that ends sooner counts once. */
export function perft(rules, start, depth) {
  const leaves = new Array(depth).fill(0);
  const visit = (position, level) => {
    const pits = legalPits(position, rules);
    leaves[level] += Math.max(1, pits.length);
    if (level + 1 === depth) return;
    if (pits.length === 0) visit(position, level + 1);
    for (const pit of pits) visit(playMove(rules, position, pit).after, level + 1);
  };
  visit(start, 0);
  return leaves;
}
