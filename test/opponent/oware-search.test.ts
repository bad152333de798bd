import { expect, test } from 'vitest';
// Built files: the test runner's way of importing makes a search several times slower.
import * as engine from '../../dist/host/engine/index.js';
import { blendWeights, prospects, SEED_SCORE } from '../../dist/host/opponent/oware/evaluation.js';
import { playable, playPacked, wordsOf } from '../../dist/host/opponent/oware/packed.js';
import { OwareSearch } from '../../dist/host/opponent/oware/search.js';
import { OWARE_WEIGHTS } from '../../dist/host/opponent/oware/weights.js';
import { leadOf, repeatable, Search } from '../../dist/host/opponent/search.js';
import { pick, seededRandom } from '../../host/base/random.ts';
import data from '../data/oware.json' with { type: 'json' };
import { packedPerft } from '../support/opponent/packed-perft.ts';

const { legalPits, newGame, parsePosition, play, playAll, RULE_SETS, undo } = engine;
const { oware } = RULE_SETS;
const never = () => false;
const gameAt = (position, rules = oware) => newGame(rules, parsePosition(position));
const captured = ({ steps }) => steps.find(({ type }) => type === 'capture')?.seeds ?? 0;

function randomGame(rules, random, most = Infinity) {
  let game = newGame(rules);
  while (game.position.toMove && game.plies.length < most)
    game = play(game, pick(random, legalPits(game.position, rules)));
  return game;
}

test("packed moves are the engine's, with any number of seeds", () => {
  const random = seededRandom(1);
  const heap = { south: [0, 0, 990, 0, 1, 2], north: [1, 1, 0, 2, 1, 1] };
  const next = new Int32Array(4);
  const seen = { slams: 0, feeds: 0, laps: 0, chains: 0 };
  const faults = [];
  for (const seeds of [heap, 12, ...Array.from({ length: 50 }, (_, at) => 1 + (at % 4))]) {
    const rules = { ...oware, seeds, majority: false };
    for (const { before } of randomGame(rules, random, seeds === heap ? 12 : 300).plies) {
      const words = wordsOf(before);
      const pits = legalPits(before, rules);
      if (playable(...words) !== engine.total(pits.map((pit) => 1 << (pit - 1))))
        faults.push(before);
      seen.feeds += pits.length < legalPits(before, RULE_SETS.kalah).length;
      for (const pit of pits) {
        const move = engine.playMove(rules, before, pit);
        const sown = move.steps.filter(({ type }) => type !== 'sweep');
        const after = {
          seeds: engine.afterSteps(before.seeds, sown),
          toMove: engine.opponent(move.side),
        };
        const taken = playPacked(...words, pit - 1, next);
        if (taken !== captured(move) || `${next}` !== `${wordsOf(after)}`) faults.push(move);
        seen.slams += !!move.spared;
        seen.laps += move.steps[0].seeds >= 12;
        seen.chains += taken > 3;
      }
    }
  }
  expect(faults).toEqual([]);
  expect(Math.min(...Object.values(seen))).toBeGreaterThan(5);
});

test('the packed move sequences from the start are as many as in the reference', () => {
  expect(packedPerft(newGame(oware).position, 8)).toEqual(data.perft.slice(0, 8));
});

const scores = blendWeights(OWARE_WEIGHTS);

/** By the engine's moves and endings, for the side that has just moved. */
function minimax(game, depth) {
  const { position, rules, plies } = game;
  const { side } = plies.at(-1);
  if (!position.toMove) return leadOf(position, side);
  const games = legalPits(position, rules).map((pit) => play(game, pit));
  if (depth > 0) return -Math.max(...games.map((next) => minimax(next, depth - 1)));
  const standing = prospects(scores, ...wordsOf(position)) / SEED_SCORE - leadOf(position, side);
  const captures = games.filter((next) => captured(next.plies.at(-1)));
  return -Math.max(standing, ...captures.map((next) => minimax(next, 0)));
}

test.each([true, false])(
  "with majority %s, a full-width search is minimax by the engine's moves, through every ending",
  (majority) => {
    const random = seededRandom(2);
    const endings = new Set();
    for (let count = 0; count < 60; count++) {
      let game = randomGame({ ...oware, seeds: 1 + (count % 4), majority }, random);
      endings.add(game.plies.at(-1).ending);
      const back = count % 6 ? 1 + (count % 3) : Math.ceil(random() * game.plies.length);
      game = game.plies.slice(-back).reduce(undo, game);
      const aims = { everyPit: true, fullWidth: true, maxDepth: 4 };
      for (const [pit, value] of new OwareSearch(1 / 16).think(game, never, aims).byPit)
        expect(value + 0).toBe(minimax(play(game, pit), 3) + 0);
    }
    expect(endings.size).toBe(majority ? 3 : 2);
  },
);

test("for the lower levels, its values are the general search's", () => {
  const random = seededRandom(3);
  const search = new OwareSearch(1);
  for (let count = 0; count < 30; count++) {
    const game = undo(randomGame(oware, random, 1 + 5 * count));
    const { byPit } = new Search(oware).values(game.position, 3, repeatable(game));
    const aims = { everyPit: true, plain: true, maxDepth: 3 };
    for (const [pit, value] of search.think(game, never, aims).byPit)
      expect(value + 0).toBe(byPit.get(pit) + 0);
  }
});

test('it sees a repetition of its own line', () => {
  // Each side's only moves chase the other's seed round the board.
  const { byPit } = new OwareSearch(1).think(gameAt('0,0,0,0,0,1/0,0,0,0,0,1 23-23 south'), never, {
    everyPit: true,
  });
  expect(byPit.get(6) + 0).toBe(0);
});

test('it stops at the first look that says so, with a legal pit and a score for each', () => {
  const search = new OwareSearch(1);
  let looks = 0;
  const { pit, byPit } = search.think(newGame(oware), () => ++looks > 0, { everyPit: true });
  expect([looks, byPit.size, byPit.has(pit)]).toEqual([1, 6, true]);
  expect(search.nodes).toBeLessThan(5000);
});

test('it takes a win at once, and thinks no further', () => {
  const game = gameAt('3,20,1,0,3,0/0,0,0,1,0,1 14-5 south');
  expect(new OwareSearch(1).think(game, never)).toMatchObject({ pit: 2, depth: 1 });
});

test('it is 16 moves deep from the start within half a million positions', () => {
  const search = new OwareSearch(4);
  const { depth } = search.think(newGame(oware), () => search.nodes > 500_000, { maxDepth: 16 });
  expect(depth).toBe(16);
});

test('thinking in slices keeps its work', () => {
  const search = new OwareSearch(4);
  const game = playAll(newGame(oware), [6, 6]);
  const depths = Array.from({ length: 12 }, () => {
    let looks = 0;
    return search.think(game, () => ++looks > 3).depth;
  });
  expect(depths.at(-1)).toBeGreaterThan(depths[0] + 1);
});
