import { expect, onTestFinished, test } from 'vitest';
import { DEFAULT_WIRING } from '../../host/board/wiring.ts';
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

const MUDDLE = { ...DEFAULT_WIRING, ...parseFlaws('shuffled zigzag rgb inverted unused:3').wiring };

/** A host, at whose port one board after another can be plugged in. */
async function hostWith({ settings, home = memoryFolder(), board = {}, game = {} } = {}) {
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

test('a written default and a flag outrank the board, key by key, and the host says how to undo that', async () => {
  const { plug, board, said, page } = await hostWith({
    settings: 'board colour order: grb',
    board: { brightness: 9 },
  });
  await plug({ wiring: MUDDLE, eeprom: eepromWith({ setup: { wiring: MUDDLE } }) });
  expect(board.wiring).toEqual({ ...MUDDLE, colorOrder: 'grb', brightness: 9 });
  expect(said).toEqual([
    expect.stringMatching(/override.*: board colour order\. .*remove those lines.*setup --store/),
  ]);
  expect((await noticeOn(page)).storable).toBe(false);
  expect(await sheetOn(page)).toMatch(/override.*: board colour order\./);
  expect(await sheetOn(page)).not.toMatch(COMMAND_LINE);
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

test('a line that was stored on one board overrides no other, until it is edited', async () => {
  const first = await hostWith({ settings: 'board pixels: 2' });
  await first.plug();
  await first.ask({ type: 'setup.answer', store: true });
  const rings = { eeprom: eepromWith({ setup: { wiring: { pixelsPerHollow: 8 } } }) };
  const pixelsAt = async (settings) => {
    const { plug, board, said } = await hostWith({ home: first.home, settings });
    await plug(rings);
    return [board.wiring.pixelsPerHollow, said.some((line) => line.includes('override'))];
  };
  expect(await pixelsAt()).toEqual([8, false]);
  expect(await pixelsAt('board pixels: 3')).toEqual([3, true]);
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
  const { plug, ask, clock, home } = await hostWith();
  const sim = await plug(lit(70));
  for (const percent of [60, 50, 40]) await ask({ type: 'play.brightness', percent });
  await clock.run(2500);
  expect(setupInImage(sim.eeprom.bytes).wiring.brightness).toBe(40);
  expect(Math.max(...sim.eeprom.wear.subarray(0, 78))).toBe(1);
  expect(readWrittenSettings(home)).toEqual({ 'board brightness': 40 });

  const next = await hostWith({ home });
  await next.plug(lit(100));
  expect(next.board.wiring.brightness).toBe(100);

  const edited = await hostWith({ home, settings: 'board brightness: 20' });
  await edited.plug(lit(100));
  expect(edited.board.wiring.brightness).toBe(20);
  expect(edited.said.at(-1)).toContain("20% overrides the board's own 100%");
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
