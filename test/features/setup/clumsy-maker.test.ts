// A seeded clumsy maker on random wirings, half of them with one fault, presses wrong pits,
// double-taps, walks away and unplugs, and redoes what the screen shows to be wrong. Each run must
// store the right wiring, name the fault and blame nothing else. CLUMSY_RUNS=500 makes more runs.
import { test } from 'vitest';
import { seededRandom } from '../../../host/base/random.ts';
import { expectClumsySetUp } from '../../support/features/clumsy-run.ts';
import { randomBoard, surveyInMemory } from '../../support/features/surveyed-boards.ts';

const RUNS = Number(process.env.CLUMSY_RUNS ?? 20);

test.each(Array.from({ length: RUNS }, (_, index) => index + 1))(
  'a clumsy maker ends with the right wiring, and only the real fault named (seed %i)',
  async (seed) => {
    const random = seededRandom(seed);
    const built = randomBoard(random, seed % 2 === 0);
    const bench = surveyInMemory(built.wiring, built.damage);
    await expectClumsySetUp(bench, built, {
      random,
      rate: 0.2,
      mend: () => (bench.board.damage = {}),
      stored: () => bench.live.stored,
    });
  },
);
