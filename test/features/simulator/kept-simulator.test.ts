import { expect, test } from 'vitest';
import { homeFolderAt } from '../../../host/node/files/home.ts';
import { parseFlaws } from '../../../sim/flaws.ts';
import { pageAt } from '../../support/app/page.ts';
import { tempFolder } from '../../support/cli/cli.ts';
import { testPlatform, testSession } from '../../support/session.ts';
import { memoryFolder } from '../../support/store/memory-folder.ts';

let runs = 0;

async function simOn(home, board = {}, game = {}) {
  const platform = testPlatform({ home, seed: ++runs });
  const { clock } = platform;
  const session = await testSession(
    {
      role: { type: 'host', game },
      board: { kind: 'simulator', attached: true, pace: 400, ...board },
    },
    platform,
  );
  const finish = async (work) => {
    let done = false;
    work.finally(() => (done = true));
    await clock.until(() => done);
    return work;
  };
  session.start();
  await clock.until(() => session.board.connection.state === 'connected');
  return { ...session, clock, finish, quit: () => finish(session.close()) };
}

test('a move made on the charger outlasts the run, and is taken over by the next', async () => {
  const home = memoryFolder();
  const first = await simOn(home, {}, { first: 'south' });
  const page = await pageAt(first.openPages());
  await first.controls.send({ type: 'move', pit: 3 }, { via: 'terminal' });
  await first.finish(page.ask({ type: 'simulator.cable', action: 'charge' }));
  await page.ask({ type: 'play.tap', hollow: 0, seen: page.seen() });
  expect(
    await page.ask({ type: 'play.command', command: 'undo', seen: page.seen() }),
  ).toMatchObject({
    reason: { code: 'board-is-away' },
  });
  await first.clock.run(2500);
  expect(page.view).toMatchObject({ alone: 'playing', state: { ply: 1 } });
  await first.quit();

  const second = await simOn(home);
  await second.caughtUp;
  expect(second.table.state.id).toBe(first.table.state.id);
  expect(second.table.state.game.plies).toHaveLength(2);
  await second.quit();
  const third = await simOn(home);
  expect(third.caughtUp).toBeUndefined();
  await third.quit();
});

test('the broker cannot move while the game is on the charger, and can once it is back', async () => {
  const sim = await simOn(memoryFolder(), {}, { first: 'south' });
  const move = () => sim.table.send({ type: 'move', pit: 1 }, { via: 'mqtt' });
  await sim.finish(sim.charger.charge());
  expect(await move()).toMatchObject({ reason: { code: 'board-is-away' } });
  sim.charger.plug();
  await sim.clock.until(() => sim.board.connection.state === 'connected');
  expect(await move()).toEqual({ ok: true });
  await sim.quit();
});

test('a move on the charger is saved by the time that a screen shows it', async () => {
  const home = memoryFolder();
  const first = await simOn(home, {}, { first: 'south' });
  const page = await pageAt(first.openPages());
  await first.controls.send({ type: 'move', pit: 3 }, { via: 'terminal' });
  await first.finish(page.ask({ type: 'simulator.cable', action: 'charge' }));
  await first.clock.run(3000);
  const saved = () => new TextDecoder().decode(home.read('simulator-eeprom.txt'));
  const before = saved();
  await page.ask({ type: 'play.tap', hollow: 0, seen: page.seen() });
  // The first seed falls in pit 2, which until then only glows in South's amber.
  await first.clock.until(() => (first.pixels()[1] & 0xff) > 0);
  const whenShown = saved();
  await first.clock.run(3000);
  await first.quit();
  expect(whenShown).not.toBe(before);
  expect(whenShown).toBe(saved());
});

test('an old setup never contradicts how the simulator is built', async () => {
  const home = memoryFolder();
  await (await simOn(home, { pixels: 2, polarity: 'high' })).quit();
  for (const board of [{ flaws: parseFlaws('dark:S1') }, {}]) {
    const next = await simOn(home, board);
    expect(next.board.wiring).toMatchObject({ pixelsPerHollow: 1, polarity: 'low' });
    await next.quit();
  }
});

test('what a page chooses outlasts the run and a line of the settings, and a flag does not', async () => {
  const home = memoryFolder({ 'settings.txt': 'simulator pieces: seeds' });
  const first = await simOn(home, { currentCap: 900 });
  const page = await pageAt(first.openPages());
  await page.ask({ type: 'play.brightness', percent: 40 });
  const choice = { pieces: 'sensed', inputs: 'touch', ownSupply: false, confirmed: false };
  await first.finish(page.ask({ type: 'setup.choose', ...choice }));
  await first.quit();
  await (await simOn(home, { pieces: 'lights', brightness: 9 })).quit();
  const last = await simOn(home);
  expect(last.board.wiring).toMatchObject({ brightness: 40, maxMilliamps: 290 });
  expect(last.controls.scene.interaction.pieces).toBe('sensed');
  await last.quit();
});

test('a flawed simulator keeps the wiring that it was taught', async () => {
  const [home, flaws] = [memoryFolder(), parseFlaws('shuffled zigzag rgb rgbw')];
  const first = await simOn(home, { flaws });
  const wiring = { ...first.board.wiring, ...flaws.wiring };
  await first.finish(first.setupOffer.store({ wiring, pieces: 'seeds', pace: 100 }));
  await first.quit();
  const second = await simOn(home, { flaws });
  expect(second.board.wiring).toEqual(wiring);
  expect(second.controls.scene.interaction.pieces).toBe('seeds');
  await second.quit();
});

test('two simulators on one folder keep an EEPROM each', async () => {
  const home = homeFolderAt(tempFolder());
  const sims = [await simOn(home), await simOn(home)];
  for (const sim of sims) {
    await sim.clock.run(100);
    await sim.quit();
  }
  expect(['simulator-eeprom.txt', 'simulator-eeprom-2.txt'].map((name) => home.has(name))).toEqual([
    true,
    true,
  ]);
});

test.each([
  ['version: 1\nbytes: 00\n', /1,?024 bytes/, false],
  ['version: 2\n', /version/, true],
])(
  'the EEPROM file %j is named as unusable, and left alone only if it is newer',
  async (text, why, left) => {
    const home = memoryFolder();
    home.replace('simulator-eeprom.txt', text);
    const sim = await simOn(home);
    await sim.clock.run(100);
    await sim.quit();
    expect(sim.said).toEqual([expect.stringMatching(why)]);
    expect(new TextDecoder().decode(home.read('simulator-eeprom.txt')) === text).toBe(left);
  },
);
