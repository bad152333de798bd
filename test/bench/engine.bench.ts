// Counts the move sequences from the start, to every depth in test/data/perft.json. The time is
// that of the source under tsx, about three times that of the built code.
import { RULE_SETS, startPosition } from '../../host/engine/index.ts';
import perftData from '../data/perft.json' with { type: 'json' };
import { perft } from '../support/engine/perft.ts';
import { report } from './report.ts';

export function run() {
  const started = performance.now();
  let right = 0;
  for (const { rules: name, seeds, leaves } of perftData.counts) {
    const rules = { ...RULE_SETS[name], seeds };
    const counted = perft(rules, startPosition(rules), leaves.length);
    right += leaves.filter((count, depth) => count === counted[depth]).length;
  }
  const all = perftData.counts.flatMap(({ leaves }) => leaves).length;
  report('move counts that match the reference, all depths', right, 'counts', { atLeast: all });
  report('time to count them', (performance.now() - started) / 1000, 's');
}
