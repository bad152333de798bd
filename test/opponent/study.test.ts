// How a review spends its time. The analyzer here takes all that it is given, on no real clock.
import { expect, test } from 'vitest';
import { seededRandom } from '../../host/base/random.ts';
import { newGame, play, RULE_SETS, total } from '../../host/engine/index.ts';
import { AnalyzingCoach } from '../../host/opponent/coach.ts';
import { ReviewCache } from '../../host/opponent/review-cache.ts';
import { MemoryFolder } from '../../host/store/memory-folder.ts';
import { legalActions } from '../support/engine/arbitraries.ts';
import { anyPit } from '../support/opponent/players.ts';

/** The first moves of a random game that has more. */
function gameOf(rules, moves) {
  const pitIn = anyPit(seededRandom(moves));
  for (;;) {
    let game = newGame(rules);
    while (game.position.toMove && game.plies.length < moves) game = play(game, pitIn(game));
    if (game.position.toMove) return game;
  }
}

/** `proofMs` is the time that a ply's proof needs, and `rival` the worth of the moves not played there. */
async function reviewed(game, { proofMs = () => Infinity, rival = () => 0 } = {}) {
  const asked = [];
  const shares = [];
  async function assess(before, given) {
    const at = before.plies.length;
    const ms = Math.min(given, proofMs(at));
    asked.push({ at, ms });
    const worth = (pit) => (pit === game.plies[at].pit ? 0 : rival(at));
    const values = legalActions(before).map((pit) => [pit, worth(pit)]);
    return { values, exact: given >= proofMs(at), ms };
  }
  const progress = (share) => shares.push(share);
  const review = await new AnalyzingCoach({ assess }).review(game, { progress });
  const timeOn = (ply) => total(asked.filter(({ at }) => at === ply).map(({ ms }) => ms));
  return { review, shares, timeOn, ms: Math.round(total(asked.map(({ ms }) => ms))) };
}

test.each([
  ['kalah', 1, 800],
  ['kalah', 40, 4200],
  ['relay', 40, 4200],
  ['oware', 20, 2000],
  ['oware', 80, 4200],
  ['oware', 160, 8400],
])('%s of %i moves gets at most %i ms, with some for every move', async (name, moves, most) => {
  const { ms, timeOn, shares } = await reviewed(gameOf(RULE_SETS[name], moves));
  expect(ms).toBeLessThanOrEqual(most);
  for (let at = 0; at < moves; at++) expect(timeOn(at)).toBeGreaterThan(15);
  expect(shares).toEqual([...shares].sort((a, b) => a - b));
  expect(shares.at(-1)).toBeLessThanOrEqual(1);
});

test('proofs that need more than a glance are made, and the solver goes on after one that fails', async () => {
  const needs = { 9: 300, 8: 700, 7: Infinity, 6: 300, 0: 1 };
  const proofMs = (at) => needs[at] ?? (at > 9 ? 1 : Infinity);
  const { review } = await reviewed(gameOf(RULE_SETS.kalah, 30), { proofMs });
  const unproven = review.plies.filter(({ exact }) => !exact).map(({ ply }) => ply - 1);
  expect(unproven).toEqual([1, 2, 3, 4, 5, 7]);
});

test('a move that may or may not be a mistake gets more time than one that is clearly none', async () => {
  const rival = (at) => (at === 5 ? 2.2 : -6);
  const { timeOn } = await reviewed(gameOf(RULE_SETS.oware, 60), { rival });
  expect(timeOn(5)).toBeGreaterThan(4 * timeOn(10));
});

test.each([
  ['kalah', 4],
  ['oware', 13],
  ['relay', 13],
])(
  'in %s, a coach that stays proves more afterwards, keeps that, and says so',
  async (name, late) => {
    const game = gameOf(RULE_SETS[name], 30);
    const assess = async (before, ms) => {
      const at = before.plies.length;
      const exact = at > 15 || (at === late && ms >= 800);
      return { values: legalActions(before).map((pit) => [pit, 0]), exact, ms: at > 15 ? 1 : ms };
    };
    const coach = new AnalyzingCoach(
      { assess },
      new ReviewCache(new MemoryFolder(() => new Date())),
    );
    const improved = new Promise((resolve) => coach.betterReviews.subscribe(resolve));
    expect((await coach.review(game, { goesOn: true })).plies[late].exact).toBe(false);
    await improved;
    expect((await coach.review(game)).plies[late].exact).toBe(true);
  },
);
