import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Analyzer } from '../../dist/host/opponent/analyzer.js';
import { seededRandom } from '../../host/base/random.ts';
import {
  isSwapped,
  newGame,
  parsePosition,
  play,
  playAll,
  RULE_SETS,
  undo,
} from '../../host/engine/index.ts';
import { AnalyzingCoach } from '../../host/opponent/coach.ts';
import { REVIEWS_KEPT, ReviewCache } from '../../host/opponent/review-cache.ts';
import { leadOf } from '../../host/opponent/search.ts';
import { countedTime } from '../../host/opponent/search-watch.ts';
import { MemoryFolder } from '../../host/store/memory-folder.ts';
import { anyWholeGame, legalActions } from '../support/engine/arbitraries.ts';
import { anyPit } from '../support/opponent/players.ts';

const GAME = playAll(newGame(RULE_SETS.kalah), [3, 6, 2, 1, 4]);

/** Its estimates are chance, and differ each time. */
function guesser(seed = 1) {
  const random = seededRandom(seed);
  return {
    assess: async (game, ms) => ({
      values: legalActions(game).map((action) => [action, 30 * random() - 15]),
      exact: false,
      ms,
    }),
  };
}

function expectOneStory(game, { plies, turnedAt }) {
  let [at, before, turned] = [game.plies.reduce(undo, game), undefined, null];
  for (const { ply, side, action, value, best, cost } of plies) {
    const sign = (side === 'south') !== isSwapped(at) ? 1 : -1;
    before ??= value + sign * cost;
    expect(value + sign * cost).toBe(before);
    expect(cost).toBeGreaterThanOrEqual(0);
    expect(best === action).toBe(cost === 0);
    expect(legalActions(at)).toContain(best);
    if (Math.sign(value) !== Math.sign(before)) turned = ply;
    [at, before] = [play(at, action), value];
  }
  expect(turnedAt).toBe(turned);
  expect(before).toBe(leadOf(game.position, isSwapped(game) ? 'north' : 'south'));
}

test('however wild the estimates, the value changes only by what moves cost, and ends at the result', async () => {
  await fc.assert(
    fc.asyncProperty(anyWholeGame, fc.nat(), async (game, seed) => {
      fc.pre(game.plies.length > 0 && game.plies.length < 100);
      expectOneStory(game, await new AnalyzingCoach(guesser(seed)).review(game));
    }),
    { numRuns: 40 },
  );
});

test('estimates between proofs are made to agree with them, and no proof is changed', async () => {
  const analyzer = new Analyzer({ megabytes: 8 });
  const prove = async (game) => analyzer.assess(game, countedTime());
  const random = seededRandom(2);
  for (let count = 0; count < 40; count++) {
    let game = newGame(RULE_SETS.kalah, parsePosition('2,1,0,1,2,1/1,2,0,2,2,1 17-16 south'));
    while (game.position.toMove) game = play(game, anyPit(random)(game));
    const { assess: guess } = guesser(count);
    const assess = (before) => (random() < 0.3 ? prove(before) : guess(before));
    const review = await new AnalyzingCoach({ assess }).review(game);
    const truth = await new AnalyzingCoach({ assess: prove }).review(game);
    expectOneStory(game, review);
    for (const ply of review.plies) if (ply.exact) expect(ply).toEqual(truth.plies[ply.ply - 1]);
  }
});

test('no move is blamed for the wrong estimate of a later one', async () => {
  // South leads by 16 after move 2, and by 22 after move 5. North's last move is thought to cost 13.
  const game = playAll(newGame(RULE_SETS.kalah), [1, 1, 3, 3, 4]);
  const sides = game.plies.map(({ side }) => side);
  expect(sides).toEqual(['south', 'north', 'south', 'north', 'south']);
  const script = [
    [16, 16, true],
    [-16, -16, true],
    [5, 5, false],
    [-9, -9, false],
    [22, 22, true],
  ];
  const played = (before) => game.plies[before.plies.length].pit;
  const assess = async (before) => {
    const [got, rival, exact] = script[before.plies.length];
    return {
      values: legalActions(before).map((pit) => [pit, pit === played(before) ? got : rival]),
      exact,
    };
  };
  const { plies } = await new AnalyzingCoach({ assess }).review(game);
  expect(plies.map(({ cost }) => cost)).toEqual([0, 0, 0, 6, 0]);
});

test('no estimate faults a move that a hint has proven best', async () => {
  const costOfThird = async (exact) => {
    const coach = new AnalyzingCoach({
      choose: async () => ({ action: 2, exact }),
      assess: async (before) => ({
        values: legalActions(before).map((pit) => [pit, pit === 2 ? 0 : 5]),
        exact: false,
      }),
    });
    const before = playAll(newGame(RULE_SETS.kalah), [3, 6]);
    await coach.hint(before);
    return (await coach.review(play(before, 2))).plies[2].cost;
  };
  expect([await costOfThird(false), await costOfThird(true)]).toEqual([5, 0]);
});

test.each([
  ['kalah', '2,1,3,1,2,1/1,2,0,2,2,1 14-16 south'],
  ['relay', '2,1,0,1,2,1/1,2,0,1,0,1 18-18 south'],
])(
  'in %s, a proof of only the played and the best pit gives the review that a proof of all does',
  async (name, start) => {
    const analyzer = new Analyzer({ megabytes: 8 });
    const verdicts = async (game, tells) => {
      const assess = async (before, _ms, _signal, played) =>
        analyzer.assess(before, countedTime(), tells ? played : undefined);
      const { plies } = await new AnalyzingCoach({ assess }).review(game);
      return plies.map(({ value, cost, exact }) => ({ value, cost, exact }));
    };
    const random = seededRandom(3);
    for (let count = 0; count < 10; count++) {
      let game = newGame(RULE_SETS[name], parsePosition(start));
      while (game.position.toMove) game = play(game, anyPit(random)(game));
      expect(await verdicts(game, true)).toEqual(await verdicts(game, false));
    }
  },
);

function keeping() {
  let time = 0;
  const home = new MemoryFolder(() => new Date(++time));
  const coach = (seed, analyzer = guesser(seed)) =>
    new AnalyzingCoach(analyzer, new ReviewCache(home));
  return { home, coach };
}

test('a review is the same on two screens at once, and after a restart', async () => {
  const { coach } = keeping();
  const [first, second] = await Promise.all([coach(1).review(GAME), coach(2).review(GAME)]);
  expect([second, await coach(3).review(GAME)]).toEqual([first, first]);
  expect(await new AnalyzingCoach(guesser(3)).review(GAME)).not.toEqual(first);
});

test('other moves, or other rules, have a review of their own', async () => {
  const { home, coach } = keeping();
  const others = [undo(GAME), { ...GAME, rules: { ...GAME.rules, majority: true } }];
  for (const game of [GAME, ...others]) await coach(1).review(game);
  expect(home.list('cache/reviews')).toHaveLength(3);
});

test('a proof takes the place of a kept estimate, and a failed proof does not', async () => {
  const { coach } = keeping();
  const estimate = await coach(1).review(GAME);
  await coach(2).review(GAME, { exact: true });
  expect(await coach(3).review(GAME)).toEqual(estimate);
  const assess = async (game) => ({
    values: legalActions(game).map((action) => [action, 0]),
    exact: true,
  });
  await coach(0, { assess }).review(GAME, { exact: true });
  expect((await coach(3).review(GAME)).exact).toBe(true);
});

test('a review that is left in its last step is not kept', async () => {
  const { home, coach } = keeping();
  const left = new AbortController();
  const { assess: guess } = guesser();
  const assess = (before, ms) => {
    if (before.plies.length === 0) left.abort();
    return guess(before, ms);
  };
  const options = { exact: true, signal: left.signal };
  await expect(coach(0, { assess }).review(GAME, options)).rejects.toThrow();
  expect(home.list('cache/reviews')).toEqual([]);
});

test('a damaged file is replaced, and only the newest reviews stay', async () => {
  const { home, coach } = keeping();
  await coach(1).review(GAME);
  const [name] = home.list('cache/reviews');
  for (let old = 0; old < REVIEWS_KEPT; old++) home.replace(`cache/reviews/${old}.json`, '{}');
  home.replace(`cache/reviews/${name}`, '{"version":1,"plies":');
  const again = await coach(2).review(GAME);
  expect(await coach(3).review(GAME)).toEqual(again);
  expect(home.list('cache/reviews').length).toBeLessThanOrEqual(REVIEWS_KEPT);
  expect(['0', '499'].map((old) => home.has(`cache/reviews/${old}.json`))).toEqual([false, true]);
});
