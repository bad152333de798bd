import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { Lifetime } from '../../../host/base/lifetime.ts';
import { seededRandom } from '../../../host/base/random.ts';
import { legalPits, newGame, parsePosition } from '../../../host/engine/index.ts';
import { exerciseOf } from '../../../host/features/puzzles/exercise.ts';
import { PUZZLES, puzzleNamed } from '../../../host/features/puzzles/path.ts';
import { TONE_COLORS } from '../../../host/lights/look.ts';
import { searchToDepth } from '../../../host/opponent/search.ts';
import { openPuzzleSession } from '../../../host/session/puzzle-session.ts';
import { pageAt } from '../../support/app/page.ts';
import { answerOf, wrongPitOf } from '../../support/features/puzzles.ts';
import { testPlatform } from '../../support/session.ts';
import { textsIn } from '../../support/store/memory-folder.ts';
import { makeBoardGame } from '../../support/table.ts';

const TRAP = PUZZLES.find(
  ({ theme, rules, goal }) => theme === 'trap' && rules === 'oware' && goal.turns === 2,
);
const FIRST = PUZZLES[0];

/** A game with one move made, and a page on Puzzles. */
async function solving(puzzle, options) {
  const game = await makeBoardGame({ settings: 'pace: 400', ...options });
  await game.press('S1');
  const page = await pageAt(game.openPages());
  await page.follow('puzzles.table');
  const until = async (check) => {
    for (let waited = 0; waited < 300; waited++) {
      await game.clock.run(100);
      if (check(page.news['puzzles.table'])) return;
    }
    throw new Error(`It stays at ${JSON.stringify(page.news['puzzles.table']?.progress)}.`);
  };
  const world = {
    game,
    page,
    until,
    before: { state: game.table.state, files: textsIn(game.home) },
    get shown() {
      return page.news['puzzles.table'];
    },
    async open(id, players = ['Ada']) {
      const reply = await page.ask({ type: 'puzzles.open', id, players });
      await game.clock.run(50);
      return reply;
    },
    async play(...pits) {
      for (const pit of pits) {
        await game.press(`S${pit}`);
        await until(
          ({ progress, view }) => /asking|solved/.test(progress.stage) && !view.turn.underWay,
        );
      }
    },
    async hint() {
      await page.ask({ type: 'play.hint', seen: page.seen(world.shown.view) });
      await game.clock.run(50);
    },
    async starsOf(name, id = puzzle.id) {
      const { value } = await page.ask({
        type: 'puzzles.list',
        players: [name],
        today: [2027, 1, 4],
      });
      return value.puzzles.find((each) => each.id === id).stars;
    },
  };
  if (puzzle) await world.open(puzzle.id);
  return world;
}

const hue = ({ color }) =>
  ['red', 'green', 'blue'][[16, 8, 0].findIndex((shift) => (color >> shift) & 0xff)];

test('every puzzle is solved by any line that keeps its goal, and every other pit is taken back', async () => {
  const caller = { lifetime: new Lifetime(), say() {} };
  const board = { kind: 'board', attached: false };
  const { trail } = await openPuzzleSession({ board, onScreen: false }, testPlatform(), caller);
  const random = seededRandom(1);
  for (const puzzle of PUZZLES) {
    const { table } = trail.open(exerciseOf(puzzle), ['Ada']);
    const tried = new Set();
    while (trail.progress.stage !== 'solved') {
      const { position, rules, plies } = table.state.game;
      const left = legalPits(position, rules).filter((pit) => !tried.has(`${plies.length} ${pit}`));
      expect(left, puzzle.id).not.toEqual([]);
      const pit = left[Math.floor(random() * left.length)];
      tried.add(`${plies.length} ${pit}`);
      await table.send({ type: 'move', pit }, { via: 'board' });
      if (plies.length === 0)
        expect(table.state.game.plies.length > 0, puzzle.id).toBe(puzzle.firstMoves.includes(pit));
    }
  }
  await caller.lifetime.close();
});

test('the board plays a puzzle, and only its stars are saved', async () => {
  const world = await solving(TRAP);
  const { game, before } = world;
  const [first, second] = answerOf(TRAP);
  await game.press(`S${first}`);
  await game.clock.run(50);
  expect(hue(game.light('S7'))).toBe('green');
  await world.until(({ progress, view }) => progress.stage === 'asking' && !view.turn.underWay);
  expect(world.shown.view.prompt).toSay('Good so far. Your turn. Turn 2 of 2.');
  await world.play(second);
  expect(world.shown.view.prompt).toSay('Solved! 3 stars.');
  await game.clock.run(1500);
  expect(new Set(['S1', 'S7', 'N3'].map((name) => hue(game.light(name))))).toEqual(
    new Set(['green']),
  );
  const { 'puzzles.json': stars, ...files } = textsIn(game.home);
  expect({ state: game.table.state, files }).toEqual(before);
  expect(JSON.parse(stars)).toEqual({
    version: 1,
    players: [{ name: 'Ada', stars: { [TRAP.id]: 3 } }],
  });

  await game.press('N2');
  await game.clock.run(50);
  expect(world.shown.progress.id).toBe(PUZZLES[PUZZLES.indexOf(TRAP) + 1].id);
});

test('a wrong move blinks red, is answered, and is taken back with the reason', async () => {
  const world = await solving(TRAP);
  const { game } = world;
  const wrong = wrongPitOf(TRAP);
  await game.press(`S${wrong}`);
  await game.clock.run(50);
  expect(game.light('S7').color).toBe(TONE_COLORS.refused);
  await world.until(({ view }) => view.state.ply === 2);
  await world.until(({ progress }) => progress.stage === 'asking');
  expect(world.shown.view.state.ply).toBe(0);
  expect(world.shown.view.prompt).toSay(
    new RegExp(`^After pit ${wrong}, your store gets .* Try another pit.$`),
  );
  await world.play(...answerOf(TRAP));
  expect(await world.starsOf('ada')).toBe(2);
});

test('a hint gives the idea and then the pit, and the best stars are kept for each name', async () => {
  const world = await solving(FIRST);
  await world.hint();
  expect(world.shown.view.prompt).toSay(/^Which pit has just enough seeds/);
  expect(world.shown.view.interaction.activity.hint.action).toBeUndefined();
  await world.hint();
  expect(world.shown.view.prompt).toSay(`Play pit ${FIRST.firstMoves[0]}.`);
  await world.play(...answerOf(FIRST));
  expect(await world.starsOf('Ada')).toBe(1);
  for (const hints of [0, 1]) {
    await world.open(FIRST.id);
    if (hints) await world.hint();
    await world.play(...answerOf(FIRST));
  }
  expect([await world.starsOf('Ada'), await world.starsOf('Ben')]).toEqual([3, 0]);
});

test("a puzzle of another game opens with its rule, and the last turn's hint is about that turn", async () => {
  const world = await solving(TRAP);
  expect(world.shown.view.prompt).toSay(/^This one is Oware. .*2 or 3/);
  await world.play(answerOf(TRAP)[0]);
  await world.hint();
  expect(world.shown.view.prompt).toSay(/^This is your last turn./);
});

test('neither a reload nor starting again forgets a wrong move', async () => {
  const world = await solving(FIRST);
  await world.play(wrongPitOf(FIRST), answerOf(FIRST)[0]);
  await world.open(FIRST.id);
  expect(world.shown.view.state.ply).toBe(1);
  await world.page.ask({ type: 'puzzles.restart' });
  await world.play(...answerOf(FIRST));
  expect(await world.starsOf('Ada')).toBe(2);
});

test('a reply that is on its way does not land on the next puzzle', async () => {
  const world = await solving(TRAP);
  await world.game.press(`S${wrongPitOf(TRAP)}`);
  await world.open(FIRST.id);
  await world.game.clock.run(10_000);
  expect(world.shown).toMatchObject({
    progress: { stage: 'asking', stars: 3 },
    view: { state: { ply: 0 } },
  });
});

test('real seeds are guided into place, and back after a wrong move', async () => {
  const world = await solving(TRAP, { pieces: 'seeds' });
  const laid = [];
  /** Does what the lights ask, and presses to say so. */
  const obey = async () => {
    for (let idle = 0; idle < 40; idle++) {
      const { type, chore, owed } = world.shown.view.interaction.activity;
      if (type === 'chore' && owed) {
        if (chore.type === 'fix') laid[chore.hollow] = chore.seeds;
        else
          laid.splice(
            0,
            14,
            ...world.shown.view.state.south,
            NaN,
            ...world.shown.view.state.north,
            NaN,
          );
        await world.game.clock.run(300);
        await world.game.press(chore.type === 'call' ? `N${chore.hollow - 6}` : 'N1');
        idle = 0;
      }
      await world.game.clock.run(100);
    }
  };
  const { seeds } = parsePosition(TRAP.position);
  await obey();
  expect(laid).toEqual(seeds);
  await world.game.press(`S${wrongPitOf(TRAP)}`);
  await obey();
  const pits = (all) => all.filter((_, hollow) => hollow % 7 < 6);
  expect([world.shown.progress.stage, pits(laid)]).toEqual(['asking', pits(seeds)]);
  for (const pit of answerOf(TRAP)) {
    await world.game.press(`S${pit}`);
    await obey();
  }
  expect(world.shown.progress.stage).toBe('solved');
});

test('stars of version 1 open, and an import adds to them', async () => {
  const world = await solving(FIRST);
  await world.play(...answerOf(FIRST));
  await world.page.ask({
    type: 'puzzles.import',
    text: readFileSync('test/data/puzzles-1.json', 'utf8'),
  });
  const stars = [
    ['Ada', 'again-1'],
    ['Ada', 'trap-2'],
    ['Zoë', 'again-1'],
  ].map((who) => world.starsOf(...who));
  expect(await Promise.all(stars)).toEqual([3, 2, 1]);
  expect(() => puzzleNamed('again-999')).toThrow();
});

test("a review's proven mistake is a puzzle, whichever side made it", async () => {
  const assess = async (game) => ({
    values: [...searchToDepth(game, Infinity).byPit],
    exact: true,
    ms: 0,
  });
  const choose = async (_, { position, rules }) => ({ action: legalPits(position, rules)[0] });
  // North's pit 2 captures five seeds, and pit 5 does not.
  const position = '1,0,0,5,0,1/0,1,0,0,1,0 20-20 north';
  const world = await solving(undefined, { position, platform: { analyzer: { assess, choose } } });
  const { game, page } = world;
  await game.press('N5');
  const open = (ply) =>
    page.ask({ type: 'puzzles.openMistake', game: game.table.savedAs, ply, players: ['Ada'] });
  expect((await open(2)).reason).toSay(/not a proven mistake/);
  await open(1);
  await game.clock.run(50);
  const values = searchToDepth(
    newGame(game.table.state.game.rules, parsePosition(position)),
    Infinity,
  ).byPit;
  const cost = values.get(2) - values.get(5);
  expect(world.shown.view.state.south).toEqual([0, 1, 0, 0, 1, 0]);
  expect(world.shown.view.interaction.task.goal).toSay(
    `Here pit 5 cost ${cost} seeds by the end of the game. Find the best move.`,
  );
  await world.play(5);
  expect(world.shown.view.prompt).toSay(`Pit 5 gives away ${cost} seeds. Try another pit.`);
  await world.play(2);
  expect([world.shown.progress.stage, game.plies, game.home.has('puzzles.json')]).toEqual([
    'solved',
    1,
    false,
  ]);
});

test('the analyzer works on a mistake once, for as long as it is open', async () => {
  const signals = [];
  const assess = async (game, ms, signal) => {
    if (ms === Infinity) signals.push(signal);
    return { values: [...searchToDepth(game, Infinity).byPit], exact: true, ms: 0 };
  };
  const position = '1,0,0,5,0,1/0,1,0,0,1,0 20-20 north';
  const world = await solving(undefined, { position, platform: { analyzer: { assess } } });
  const { game, page } = world;
  await game.press('N5');
  const open = () =>
    page.ask({ type: 'puzzles.openMistake', game: game.table.savedAs, ply: 1, players: ['Ada'] });
  const working = () => signals.map(({ aborted }) => !aborted);
  await open();
  await open();
  expect(working()).toEqual([true]);
  await world.play(2);
  await open();
  expect(working()).toEqual([false, true]);
  await page.follow('puzzles.table', false);
  expect(working()).toEqual([false, false]);
});
