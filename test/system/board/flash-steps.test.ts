import { expect, test } from 'vitest';
import { UNFINISHED_PAGE } from '../../../host/board/flash/flash-image.ts';
import { flashCommand } from '../../../host/board/serial/problems.ts';
import { ManualClock } from '../../../host/node/manual-clock.ts';
import { SerialConnector } from '../../../host/node/serial/serial-connector.ts';
import { connectedDriver } from '../../board/serial/driver.ts';
import { fakeBoard } from '../../support/board/fake-bootloader.ts';
import { FIRMWARE, FOREIGN, hexOf, holds, runFlash } from '../../support/board/flashing.ts';

const flash = (board, options) => runFlash(board, new ManualClock(), options);
const mayReplace = async () => true;
const WRITE = 0x64;
const READ = 0x74;
const OLDER = Buffer.from(
  FIRMWARE.toString('latin1').replace(/sowlight \d+ [^\0]+/, 'sowlight 0 0.0.1'),
  'latin1',
);

test.each([
  ['no firmware', []],
  ["Sowlight's firmware 0.0.1", OLDER],
  ['an unfinished copy', Buffer.concat([UNFINISHED_PAGE, FOREIGN])],
  ['no firmware', Buffer.concat([Buffer.alloc(128, 0xff), FOREIGN])],
])('a chip with %s is flashed without a question', async (words, program) => {
  const board = fakeBoard({ program });
  const run = await flash(board);
  expect(run).toMatchObject({ asked: 0, version: '9.9.9' });
  expect(run.said.at(-1)).toContain(`with ${words}`);
  expect(holds(board.flash, FIRMWARE)).toBe(true);
  expect([board.confirmed, board.stream.destroyed]).toEqual([true, true]);
});

test('foreign firmware stays if the answer is no', async () => {
  const board = fakeBoard({ program: FOREIGN });
  expect(await flash(board)).toMatchObject({ asked: 1, error: expect.stringMatching(/^Nothing/) });
  expect(holds(board.flash, FOREIGN)).toBe(true);
  expect([board.confirmed, board.stream.destroyed]).toEqual([false, true]);
});

test('an unknown chip is refused before any question', async () => {
  const board = fakeBoard({ program: FOREIGN, signature: [0x1e, 0x12, 0x34] });
  const run = await flash(board, { mayReplace });
  expect(run).toMatchObject({ asked: 0, error: expect.stringContaining('signature 1E1234') });
  expect(holds(board.flash, FOREIGN)).toBe(true);
});

test('after whichever write the cable is pulled, no mixture can run and a rerun asks nothing', async () => {
  for (let cut = 1; cut <= FIRMWARE.length / 128 + 1; cut++) {
    const board = fakeBoard({ program: FOREIGN });
    let writes = 0;
    board.meddle = (answer, [command]) => {
      if (command === WRITE && ++writes === cut) board.stream.destroy();
      return answer;
    };
    expect((await flash(board, { mayReplace })).error).toContain('run the same command again');
    expect(holds(board.flash, UNFINISHED_PAGE) || holds(board.flash, FIRMWARE)).toBe(true);
    expect(await flash(board)).toMatchObject({ asked: 0, error: undefined });
  }
});

test.each([0x05, 0x1234])('a bad byte at %i is reported, and its copy halted', async (address) => {
  const board = fakeBoard();
  board.meddle = (answer, [command]) => {
    if (command === WRITE && board.flash[address] === FIRMWARE[address]) board.flash[address] ^= 1;
    return answer;
  };
  expect((await flash(board)).error).toContain(`at address 0x${address.toString(16)}.`);
  expect(holds(board.flash, UNFINISHED_PAGE)).toBe(true);
});

test.each([
  ['missing', () => []],
  ['a byte short', (answer) => answer.slice(1)],
  ['a byte long', (answer) => [...answer, 0x10]],
])('an answer that is %s is not taken for data', async (_, spoil) => {
  const meddle = (answer, [command]) => (command === READ ? spoil(answer) : answer);
  const board = fakeBoard({ program: FOREIGN, meddle });
  expect((await flash(board, { mayReplace })).error).toContain('stopped answering');
  expect(holds(board.flash, FOREIGN)).toBe(true);
});

test('a board that is pulled out during the question is missed after the answer', async () => {
  const board = fakeBoard({ program: FOREIGN });
  const clock = new ManualClock();
  clock.after(2000, () => board.stream.destroy());
  const mayReplace = () => new Promise((resolve) => clock.after(5000, () => resolve(true)));
  expect((await runFlash(board, clock, { mayReplace })).error).toContain('stopped answering');
  expect(clock.now()).toBeGreaterThan(5000);
});

test('without DTR, a press of reset is asked for at each rate', async () => {
  const board = fakeBoard({ hasLines: false, baudRate: 57_600 });
  const onSay = (line) => {
    board.inBootloader ||= line.includes('reset button');
  };
  const run = await flash(board, { onSay });
  expect(run.said.slice(1)).toEqual([
    "Press the board's reset button now (trying 115200 baud).",
    "Press the board's reset button again (trying 57600 baud).",
    'Found an ATmega328P at 57600 baud, with no firmware.',
  ]);
  expect(run.error).toBeUndefined();
});

test('an unusual rate is tried only when it is given', async () => {
  const board = fakeBoard({ baudRate: 19_200 });
  expect((await flash(board)).error).toMatch(/^No bootloader answers on COM3 at 115200 or 57600/);
  expect((await flash(board, { baudRate: 19_200 })).error).toBeUndefined();
});

test("a program whose chatter holds a bootloader's answer is not taken for one", async () => {
  const board = fakeBoard({ hasLines: false, chatter: 'T=\x14\x10\r\n' });
  expect((await flash(board)).error).toMatch(/^No bootloader answers/);
});

test('a late answer to an earlier greeting does not put the two ends out of step', async () => {
  const meddle = (answer, [command]) => (command === 0x75 ? [0x14, 0x10, ...answer] : answer);
  expect(await flash(fakeBoard({ meddle }))).toMatchObject({ version: '9.9.9' });
});

test('firmware that does not greet is no success', async () => {
  const board = fakeBoard({ greets: false });
  expect((await flash(board)).error).toContain('written and read back, but does not answer');
  expect(board.confirmed).toBe(false);
});

test('a guessed port, which may be opened only once, serves both rates and is remembered', async () => {
  const board = fakeBoard({ baudRate: 57_600 });
  const listed = { path: 'COM3', vendorId: '1a86', productId: '7523' };
  const remembered = [];
  await flash(pluggedIn(board, listed, { remember: (port) => remembered.push(port) }));
  expect(remembered).toEqual([listed]);
});

test('an older firmware with the same protocol needs no flashing', async () => {
  const older = Buffer.from(FIRMWARE);
  older.write('0.0.0', FIRMWARE.toString('latin1').search(/(?<=sowlight \d+ )\d/));
  const { states } = await connectedDriver({ hex: hexOf(older) });
  expect(older.equals(FIRMWARE)).toBe(false);
  expect(states).toEqual([{ state: 'connected', path: 'simulator' }]);
});

test('a path with a space is quoted in the command that mends the firmware', () => {
  expect(flashCommand('/tmp/my board')).toBe('sowlight flash --port "/tmp/my board"');
});

test.each([
  ['ATmega328PB', 0x16],
  ['ATmega328', 0x14],
])('an %s is flashed, under its own name', async (chip, last) => {
  const board = fakeBoard({ signature: [0x1e, 0x95, last] });
  expect((await flash(board)).said.at(-1)).toContain(`Found an ${chip} at`);
  expect(holds(board.flash, FIRMWARE)).toBe(true);
});

test('an LGT8F328P is known by its bootloader before anything is asked or written', async () => {
  const board = fakeBoard({ program: FOREIGN, baudRate: 57_600 });
  // clr r1; ldi r25, 0x80; sts 0xF2, r25
  board.flash.write('112490e89093f200', 0x7400, 'hex');
  expect(await flash(board, { mayReplace })).toMatchObject({
    asked: 0,
    error: expect.stringContaining('has an LGT8F328P, which is not supported'),
  });
  expect(holds(board.flash, FOREIGN)).toBe(true);
});

test('an LGT8F328P with an unknown bootloader is not called worn out', async () => {
  expect((await flash(fakeBoard({ erasesOnce: true }))).error).toContain(
    'LGT8F328P, which is not supported',
  );
});

function pluggedIn(board, listed, options) {
  const system = {
    platform: 'win32',
    list: async () => [{ path: 'COM3', ...listed }],
    open: (_path, baudRate) => board.open(baudRate),
    resolve: (path) => path,
  };
  return new SerialConnector({ system, ...options });
}

test.each([
  ['Uno R4 Minima', '0069', undefined],
  ['Uno R4 WiFi', '006D', 'COM3'],
  ['Nano Every', '0058', undefined],
])('an %s is named as unsupported at once', async (model, productId, path) => {
  const board = fakeBoard();
  const run = await flash(pluggedIn(board, { vendorId: '2341', productId }, { path }));
  expect(run.error).toContain(`is an Arduino ${model}, which is not supported`);
  expect([run.said, board.controls, board.stream.destroyed]).toEqual([[], [], true]);
});

test('the rate is set before each reset pulse, never within it', async () => {
  const board = fakeBoard({ baudRate: 57_600 });
  await flash(board);
  expect(board.controls).toEqual([115_200, false, true, 57_600, false, true, 115_200]);
});

test('a port that will not set its lines is reset by opening it again, even if it was a guess', async () => {
  const board = fakeBoard({ hasLines: false, resetsOnOpen: true, baudRate: 57_600 });
  const run = await flash(pluggedIn(board, { vendorId: '1a86', productId: '55d3' }));
  expect(run).toMatchObject({ version: '9.9.9' });
  expect(run.said.join()).not.toContain('reset button');
  expect(board.stream.destroyed).toBe(true);
});

test('a port with no lines and no USB adapter goes straight to the reset button', async () => {
  const board = fakeBoard({ hasLines: false });
  const onSay = (line) => {
    board.inBootloader ||= line.includes('reset button');
  };
  expect(await flash(board, { onSay })).toMatchObject({ version: '9.9.9' });
  expect(board.controls.filter((control) => control === false)).toHaveLength(1);
});

test("the first Uno WiFi is flashed, though its product id is also a Nano 33 IoT's", async () => {
  const at = (vendorId) => flash(pluggedIn(fakeBoard(), { vendorId, productId: '0057' }));
  expect(await at('2a03')).toMatchObject({ version: '9.9.9' });
  expect((await at('2341')).error).toContain('Nano 33 IoT');
});
