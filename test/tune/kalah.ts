// npm run tune:kalah solves positions of random games, fits the solver's guess at a value to them,
// and rewrites its weights. It gives the same on any computer, in about a minute.
import { buildEndgames, FULL_SEEDS } from '../../dist/host/opponent/solver/endgames.js';
import { Solver } from '../../dist/host/opponent/solver/index.js';
import { pick, seededRandom } from '../../host/base/random.ts';
import {
  legalPits,
  opponent,
  playMove,
  RULE_SETS,
  rowOf,
  startPosition,
} from '../../host/engine/index.ts';
import { leadOf, seedsInPlay } from '../../host/opponent/search.ts';
import { COUNTS, KALAH_SEED_WEIGHT, weightAt } from '../../host/opponent/solver/prospects.ts';
import { fitWeights, writeWeights } from './weights.ts';

const GAMES = 4000;
/** Most guesses in a proof are at positions that are just beyond the endgame table. */
const MOST_SEEDS = 30;

const { kalah } = RULE_SETS;
const random = seededRandom(1);
const solver = new Solver('kalah');
solver.useEndgames(buildEndgames('kalah', FULL_SEEDS));

const samples = [];
for (let game = 0; game < GAMES; game++)
  for (let position = startPosition(kalah); seedsInPlay(position) > FULL_SEEDS; ) {
    const { seeds, toMove } = position;
    if (seedsInPlay(position) <= MOST_SEEDS) {
      const pits = [...rowOf(seeds, toMove), ...rowOf(seeds, opponent(toMove))];
      samples.push({
        terms: pits.map((count, pit) => ({ at: weightAt(pit, count), share: 1 })),
        target: KALAH_SEED_WEIGHT * (solver.value(position) - leadOf(position, toMove)),
      });
    }
    position = playMove(kalah, position, pick(random, legalPits(position, kalah))).after;
  }

writeWeights(fitWeights(samples, new Array(12 * COUNTS).fill(0), 3), {
  folder: 'solver',
  name: 'KALAH_WEIGHTS',
  script: 'tune:kalah',
  layout: 'prospects.ts',
  perLine: COUNTS,
});
console.log(`Fitted ${12 * COUNTS} weights to ${samples.length} positions of ${GAMES} games.`);
