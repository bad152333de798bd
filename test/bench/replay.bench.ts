// `sowlight replay FILE` on Oware games of 1,000 and 10,000 moves, from spawning it to its end, into a
// pipe. Each figure is the median of 9 runs. What a game of one move takes is the start-up, and
// without that, ten times the moves should take no more than ten times as long.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { seededRandom } from '../../host/base/random.ts';
import { RULE_SETS } from '../../host/engine/index.ts';
import { longOwareMoves } from '../support/engine/long-games.ts';
import { recordText } from '../support/store/records.ts';
import { commandSeconds } from './command-time.ts';
import { report } from './report.ts';

const RUNS = 9;

export async function run({ seed }) {
  const home = mkdtempSync(join(tmpdir(), 'sowlight-'));
  try {
    const moves = longOwareMoves(10_000, seededRandom(seed));
    const [one, some, all] = [1, 1000, 10_000].map((count) => replay(home, moves.slice(0, count)));
    report('replay of 1,000 moves', some, 's');
    report('replay of 10,000 moves', all, 's');
    report('the second over the first, without start-up', (all - one) / (some - one), 'times', {
      atMost: 10,
    });
  } finally {
    rmSync(home, { recursive: true });
  }
}

function replay(home: string, moves: number[]) {
  const file = join(home, 'game.txt');
  writeFileSync(file, recordText({ rules: RULE_SETS.oware, moves }));
  return commandSeconds(home, ['replay', file], RUNS);
}
