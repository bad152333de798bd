// npm run tune [-- GAMES SEED] plays Oware's search against itself, fits the evaluation to what
// happened, and rewrites its weights. Each run starts from the last one's, and goes by counts of
// positions, so it gives the same on any computer.
//
// The committed weights began at zero, and come from 7,000 games in five runs.
import { pick, seededRandom } from '../../host/base/random.ts';
import { legalPits, newGame, play, RULE_SETS } from '../../host/engine/index.ts';
import {
  prospects,
  SEED_WEIGHT,
  SET_SIZE,
  STAGES,
  stageShares,
} from '../../host/opponent/oware/evaluation.ts';
import { rowTotal, wordsOf } from '../../host/opponent/oware/packed.ts';
import { OwareSearch } from '../../host/opponent/oware/search.ts';
import { OWARE_WEIGHTS } from '../../host/opponent/oware/weights.ts';
import { leadOf } from '../../host/opponent/search.ts';
import { fitWeights, writeWeights } from './weights.ts';

const [games = 2000, seed = 1] = process.argv.slice(2).map(Number);
/** Played out to the last seed, so that a result says what every seed in play came to. */
const RULES = { ...RULE_SETS.oware, majority: false };
const DEPTH = 7;
/** The share of a position's target that comes from later in the game, and not from its own search. */
const HINDSIGHT = 0.8;
/** A weight keeps its old value as firmly as this many positions would hold it there. */
const INERTIA = 40;
const SIZE = STAGES.length * SET_SIZE;

const random = seededRandom(seed);
const search = new OwareSearch(1);

/** The quiet positions of one game, each with the seeds that its mover went on to gain. */
function samplesOfGame() {
  const turns = [];
  let game = newGame(RULES);
  while (game.position.toMove) {
    const { position, plies } = game;
    const { pit, byPit } = search.think(game, () => false, { maxDepth: DEPTH });
    const isStray = random() < (plies.length < 6 ? 1 : 0.04);
    game = play(game, isStray ? pick(random, legalPits(position, RULES)) : pit);
    const isQuiet = game.plies.at(-1).steps.every(({ type }) => type !== 'capture');
    turns.push({ position, value: byPit.get(pit), isStray, isQuiet });
  }
  const samples = [];
  let target = leadOf(game.position, turns.at(-1).position.toMove);
  for (const { position, value, isStray, isQuiet } of turns.toReversed()) {
    target = isStray ? value : HINDSIGHT * target + (1 - HINDSIGHT) * value;
    if (isQuiet && !isStray)
      samples.push({ words: wordsOf(position), gain: target - leadOf(position, position.toMove) });
    target = -target;
  }
  return samples;
}

const ZEROS = new Int16Array(49 * SET_SIZE);

/** The weights that the evaluation reads, and the share of each, found by trying them one by one. */
function termsOf(words) {
  const places = new Set<number>();
  prospects(new Proxy({}, { get: (_, place) => places.add(Number(place)).size }), ...words);
  const read = Array.from(places, (place) => {
    ZEROS[place] = 1;
    const times = prospects(ZEROS, ...words);
    ZEROS[place] = 0;
    return { at: place % SET_SIZE, times };
  });
  const [a, b, c, d] = words;
  return stageShares(rowTotal(a, b) + rowTotal(c, d)).flatMap((share, stage) =>
    share > 0
      ? read.map(({ at, times }) => ({ at: stage * SET_SIZE + at, share: share * times }))
      : [],
  );
}

const samples = Array.from({ length: games }, samplesOfGame).flat();
const fitted = samples.map(({ words, gain }) => ({
  terms: termsOf(words),
  target: gain * SEED_WEIGHT,
}));
writeWeights(fitWeights(fitted, OWARE_WEIGHTS, INERTIA), {
  folder: 'oware',
  name: 'OWARE_WEIGHTS',
  script: 'tune',
  layout: 'evaluation.ts',
  perLine: 24,
});
console.log(`Fitted ${SIZE} weights to ${samples.length} positions of ${games} games.`);
