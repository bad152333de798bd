import { expect, onTestFinished, test } from 'vitest';
import { DEFAULT_WIRING } from '../../host/board/wiring.ts';
import { boardFrom } from '../../host/board-setup/board-setup.ts';
import { BLANK_SETUP } from '../../host/eeprom/stored-setup.ts';
import { Simulator } from '../../host/library/sim.ts';
import { ManualClock } from '../../host/node/manual-clock.ts';
import { readWrittenSettings } from '../../host/store/settings.ts';
import { corruptImage, imageWithSetup, setupInImage } from '../../sim/eeprom-image.ts';
import { parseFlaws } from '../../sim/flaws.ts';
import { pageAt } from '../support/app/page.ts';
import { eepromWith } from '../support/firmware/eeprom.ts';
import { testPlatform, testSession } from '../support/session.ts';
import { memoryFolder } from '../support/store/memory-folder.ts';
import { onApp } from '../support/words.ts';

const COMMAND_LINE = /sowlight|--/;
const noticeOn = async (page) => (await page.ask({ type: 'setup.notice' })).value;
const sheetOn = async (page) => onApp((await noticeOn(page)).message);
const storedOn = (sim) => setupInImage(sim.eeprom.bytes);

const MUDDLE = { ...DEFAULT_WIRING, ...parseFlaws('shuffled zigzag rgb inverted unused:3').wiring };

/** A host, at whose port one board after another can be plugged in. */
async function hostWith({ settings, home = memoryFolder(), board = {}, game = {}, platform } = {}) {
  if (settings) home.replace('settings.txt', settings);
  const clock = new ManualClock();
  let sim = null;
  const serialConnector = () => ({ open: (baud) => sim.cable.open(baud) });
  const session = await testSession(
    {
      role: { type: 'host', game: { first: 'south', ...game } },
      board: { attached: true, ...board },
    },
    testPlatform({
      clock,
      home,
      ...platform,
      hardware: { serialConnector },
      analyzer: { choose: () => new Promise(() => {}) },
    }),
  );
  const finish = async (work) => {
    let done = false;
    work.finally(() => (done = true));
    await clock.until(() => done);
    return work;
  };
  onTestFinished(() => finish(session.close()));
  const page = await pageAt(session.openPages());
  const plug = async (options) => {
    const first = !sim;
    sim?.unplug();
    sim?.stop();
    sim = new Simulator({ clock, ...options });
    sim.start();
    if (first) session.start();
    await clock.until(() => session.board.connection.state === 'connected');
    await clock.run(50);
    await clock.until(() => session.board.connection.state === 'connected');
    return sim;
  };
  return { ...session, home, clock, page, plug, ask: (request) => finish(page.ask(request)) };
}

const lit = (brightness) => ({ eeprom: eepromWith({ setup: { wiring: { brightness } } }) });

test('each board that is plugged in is played as it says, and a blank one by the defaults', async () => {
  const { plug, board, controls, table, clock, said } = await hostWith();
  const wiring = { ...MUDDLE, pixelsPerHollow: 2, brightness: 33, maxMilliamps: 900 };
  const sim = await plug({ wiring, eeprom: eepromWith({ setup: { wiring, pieces: 'seeds' } }) });
  expect(board.wiring).toEqual(wiring);
  expect(controls.scene.interaction.pieces).toBe('seeds');
  sim.tap(2);
  await clock.until(() => table.state.game.plies.length === 1);
  expect(table.state.game.position.seeds[2]).toBe(0);

  await plug({});
  expect(board.wiring).toEqual(DEFAULT_WIRING);
  expect(controls.scene.interaction.pieces).toBe('lights');
  expect(said).toEqual([]);
});

test('a board outranks the settings, which is said once, and a flag outranks it for one run', async () => {
  const { plug, board, said, page, ask, clock } = await hostWith({
    settings: 'board colour order: grb\nboard polarity: high',
    board: { pieces: 'seeds', pixels: 2, currentCap: 900, brightness: 9 },
  });
  const known = { wiring: MUDDLE, eeprom: eepromWith({ setup: { wiring: MUDDLE } }) };
  await plug(known);
  const sim = await plug(known);
  expect(board.wiring).toEqual({ ...MUDDLE, pixelsPerHollow: 2, maxMilliamps: 900, brightness: 9 });
  expect(said).toEqual([expect.stringMatching(/ignored.*: board colour order\. .*setup --store/)]);
  expect(await noticeOn(page)).toBeUndefined();

  await ask({ type: 'play.brightness', percent: 40 });
  await clock.run(2500);
  expect(storedOn(sim)).toEqual({ ...BLANK_SETUP, wiring: { ...MUDDLE, brightness: 40 } });
});

test('wiring that only the settings hold is offered to the board, and stored at a word from a page', async () => {
  const { plug, said, page, ask } = await hostWith({
    settings: 'board pixels: 2',
    board: { port: 'COM3' },
  });
  const sim = await plug({ wiring: { pixelsPerHollow: 2 } });
  expect(said).toEqual([expect.stringContaining('"sowlight setup --store --port COM3"')]);
  expect(await sheetOn(page)).toMatch(/no wiring stored.*: board pixels\./);
  expect(await sheetOn(page)).not.toMatch(COMMAND_LINE);
  expect(setupInImage(sim.eeprom.bytes)).toBeUndefined();
  expect(await ask({ type: 'setup.answer', store: true })).toMatchObject({ ok: true });
  expect(setupInImage(sim.eeprom.bytes).wiring.pixelsPerHollow).toBe(2);
  expect(await noticeOn(page)).toBeUndefined();
});

const RINGS = 'version: 1\nboard pixels: 8\nboard polarity: high\nboard current cap: 2000\n';

test("the lines that an older setup left serve no second board, nor does the rings' cap", async () => {
  const home = memoryFolder({
    'settings.txt': `${RINGS}board pieces: seeds\n`,
    'board-echoes.txt': 'version: 1\nboard pixels: 8\nboard polarity: high\nboard pieces: lights\n',
  });
  const { plug, board } = await hostWith({ home });
  await plug({});
  expect(board.wiring).toEqual(DEFAULT_WIRING);
  expect(readWrittenSettings(home)).toEqual({ 'board current cap': 2000, 'board pieces': 'seeds' });
  expect(home.has('board-echoes.txt')).toBe(false);
});

test('in a browser, a blank board gets nothing from the lines of another', async () => {
  const { plug, board, said } = await hostWith({
    settings: RINGS,
    platform: { hidesSettings: true },
  });
  await plug({});
  expect(board.wiring).toEqual(DEFAULT_WIRING);
  expect(said).toEqual([]);
});

const sensed = (wiring) => ({
  ...BLANK_SETUP,
  pieces: 'sensed',
  wiring: { ...DEFAULT_WIRING, ...wiring },
});

test.each([
  [{ pieces: 'sensed' }, {}, undefined, 100],
  [{ pieces: 'sensed', store: true }, {}, BLANK_SETUP, 100],
  [{}, { 'board pieces': 'sensed' }, undefined, 100],
  [{}, { 'board pieces': 'sensed', 'board current cap': 290 }, undefined, 290],
  [{ currentCap: 290 }, {}, sensed({}), 290],
  [{}, {}, sensed({ maxMilliamps: 290 }), 290],
  [{}, {}, sensed({ pixelsPerHollow: 12 }), 198],
  [{}, { 'board current cap': 2000 }, BLANK_SETUP, 350],
  [{ store: true }, { 'board current cap': 2000 }, BLANK_SETUP, 2000],
  [{ pixels: 1 }, {}, sensed({ pixelsPerHollow: 8, maxMilliamps: 1800 }), 100],
])(
  'the flags %j and the settings %j give a cap that the build carries (%#)',
  (flags, written, stored, cap) => {
    const options = { kind: 'board', attached: true, ...flags };
    expect(boardFrom(options, written, stored).wiring.maxMilliamps).toBe(cap);
  },
);

test('sensors that were stored with the cap for buttons run at a safe one, which is offered to the board', async () => {
  const { plug, board, page, ask } = await hostWith({ board: { brightness: 9 } });
  const sim = await plug({ eeprom: eepromWith({ setup: { pieces: 'sensed' } }) });
  expect(board.wiring.maxMilliamps).toBe(100);
  expect(await sheetOn(page)).toMatch(/350 mA.*100 mA/);
  await ask({ type: 'setup.answer', store: true });
  expect(storedOn(sim)).toEqual(sensed({ maxMilliamps: 100 }));
});

test('a stored cap is never raised, and rings that it leaves dark are explained', async () => {
  const { plug, board, page } = await hostWith();
  await plug({ eeprom: eepromWith({ setup: sensed({ pixelsPerHollow: 12, maxMilliamps: 100 }) }) });
  expect(board.wiring.maxMilliamps).toBe(100);
  expect(await sheetOn(page)).toMatch(/stay dark.*168 mA/);
});

test('a damaged EEPROM gives the defaults, and the host says so', async () => {
  const { plug, board, said, page } = await hostWith();
  await plug({ eeprom: corruptImage() });
  expect(await sheetOn(page)).toContain('is damaged');
  expect(await sheetOn(page)).not.toMatch(COMMAND_LINE);
  expect(board.wiring).toEqual(DEFAULT_WIRING);
  expect(said).toEqual(
    [/setup .* is damaged/, /log of games is damaged/].map((words) => expect.stringMatching(words)),
  );
});

test("a slider's last value reaches the board once, and does not undo what is chosen there later", async () => {
  const { plug, ask, clock, home } = await hostWith({ settings: 'board brightness: 70' });
  const sim = await plug(lit(70));
  for (const percent of [60, 50, 40]) await ask({ type: 'play.brightness', percent });
  await clock.run(3500);
  expect(setupInImage(sim.eeprom.bytes).wiring.brightness).toBe(40);
  // One store erases a copy's version and writes it again.
  expect(Math.max(...sim.eeprom.wear.subarray(0, 78))).toBe(2);
  expect(readWrittenSettings(home)).toEqual({});

  const next = await hostWith({ home });
  await next.plug(lit(100));
  expect(next.board.wiring.brightness).toBe(100);
});

test('the brightness of a board with no setup is kept in the settings, and the board stays blank', async () => {
  const { plug, ask, clock, home, board } = await hostWith();
  const sim = await plug({});
  await ask({ type: 'play.brightness', percent: 40 });
  await clock.run(2500);
  expect([board.wiring.brightness, storedOn(sim)]).toEqual([40, undefined]);
  expect(readWrittenSettings(home)).toEqual({ 'board brightness': 40 });
});

test('no brightness is stored in an exhibition', async () => {
  const { plug, ask, clock } = await hostWith({ game: { south: 'beginner', north: 'beginner' } });
  const sim = await plug(lit(70));
  await ask({ type: 'play.brightness', percent: 40 });
  await clock.run(2300);
  expect(Math.max(...sim.eeprom.wear)).toBe(0);
});

test('an image with a setup is as the firmware would have written it', () => {
  const setup = { wiring: MUDDLE, pieces: 'sensed', pace: 150 };
  expect(imageWithSetup(eepromWith({ log: [1] }), setup)).toEqual(eepromWith({ setup, log: [1] }));
});

const TOUCH = {
  type: 'setup.choose',
  pieces: 'sensed',
  inputs: 'touch',
  ownSupply: true,
  confirmed: false,
};

test('a page changes the way to play and the cap at once, and raises the cap only when that is confirmed', async () => {
  const { plug, ask, board, controls } = await hostWith({ board: { pieces: 'seeds', pace: 400 } });
  const wiring = { ...MUDDLE, pixelsPerHollow: 8 };
  const sim = await plug({ wiring, eeprom: eepromWith({ setup: { wiring } }) });
  expect(await ask(TOUCH)).toMatchObject({ reason: { code: 'board-settings-unconfirmed' } });
  expect(storedOn(sim)).toEqual({ ...BLANK_SETUP, wiring });
  await ask({ ...TOUCH, confirmed: true });
  expect(storedOn(sim)).toEqual(sensed({ ...wiring, maxMilliamps: 2000 }));
  expect([board.wiring.maxMilliamps, controls.scene.interaction.pieces]).toEqual([2000, 'sensed']);
});

test('a page stores nothing on a board with no wiring, and is told of an unplug during a store', async () => {
  const { plug, ask, board, clock } = await hostWith();
  const blank = await plug({});
  expect(await ask(TOUCH)).toMatchObject({ reason: { code: 'board-settings-no-wiring' } });
  expect(storedOn(blank)).toBeUndefined();

  const sim = await plug(lit(70));
  clock.after(12, () => sim.unplug());
  expect(await ask(TOUCH)).toMatchObject({ reason: { code: 'setup-not-stored' } });
  expect([board.wiring.maxMilliamps, storedOn(sim)]).toEqual([350, BLANK_SETUP]);
});
