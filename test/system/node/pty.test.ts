import {
  existsSync,
  lstatSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { SerialBoard } from '../../../host/board/serial/serial-board.ts';
import { DEFAULT_WIRING } from '../../../host/board/wiring.ts';
import { offerPty, Simulator } from '../../../host/library/sim.ts';
import { readlineSplitter } from '../../../host/node/serial/readline-splitter.ts';
import { SerialConnector } from '../../../host/node/serial/serial-connector.ts';
import { systemClock } from '../../../host/node/system-clock.ts';

const PATIENCE = { timeout: 20_000 };
let folder = '';
let path = '';
let simulator: Simulator;

beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'sowlight-'));
  path = join(folder, 'board');
  simulator = new Simulator();
  simulator.start();
});

afterEach(() => {
  vi.unstubAllEnvs();
  simulator.stop();
  rmSync(folder, { recursive: true });
});

async function offered() {
  const offer = await offerPty(simulator, path);
  onTestFinished(() => offer.close());
  return offer;
}

function host() {
  const connector = new SerialConnector({ path });
  const board = new SerialBoard({
    connector,
    wiring: DEFAULT_WIRING,
    clock: systemClock,
    splitLines: readlineSplitter,
  });
  onTestFinished(() => board.stop());
  board.start();
  return board;
}

const reach = (board, state) => expect.poll(() => board.connection.state, PATIENCE).toBe(state);

async function expectTapHeard(board, input) {
  const heard = [];
  board.presses.subscribe((press) => heard.push(press));
  let lost = false;
  board.connections.subscribe(() => {
    lost = true;
  });
  // A stall of socat can end the connection, which voids a tap. Only then is it made again.
  do {
    await reach(board, 'connected');
    [heard.length, lost] = [0, false];
    const over = simulator.elapsedMs + 200;
    simulator.tap(input);
    await expect
      .poll(() => simulator.elapsedMs > over && (lost || heard.length > 1), PATIENCE)
      .toBe(true);
  } while (lost && heard.length < 2);
  expect(heard).toMatchObject([
    { type: 'down', input },
    { type: 'up', input },
  ]);
}

test('hosts come and go on a port whose DTR cannot be set', async () => {
  await offered();
  for (const input of [0, 5, 11]) {
    const board = host();
    await reach(board, 'connected');
    await expectTapHeard(board, input);
    await board.stop();
  }
});

test('a port that vanishes amid data is let go each time, and found when it is back', async () => {
  const board = host();
  for (let input = 0; input < 4; input++) {
    const offer = await offered();
    await reach(board, 'connected');
    await expectTapHeard(board, input);
    simulator.tap(11);
    await offer.close();
    await reach(board, 'searching');
    // serialport's read loop would spin on for as long as the dead port stayed open.
    await expect
      .poll(() => process.getActiveResourcesInfo(), PATIENCE)
      .not.toContain('FSReqCallback');
  }
});

test('a second host is told that the port is in use', async () => {
  await offered();
  await reach(host(), 'connected');
  await expect(new SerialConnector({ path }).open(115_200)).rejects.toFailWith('another program');
});

test('a file is not taken for a serial port', async () => {
  writeFileSync(path, 'mine');
  await expect(new SerialConnector({ path }).open(115_200)).rejects.toFailWith('not a serial port');
});

test('unplugging the simulator removes its port', async () => {
  await offered();
  simulator.unplug();
  await expect.poll(() => lstatSync(path, { throwIfNoEntry: false }), PATIENCE).toBeUndefined();
});

test("a user's file at the path is left as it is", async () => {
  writeFileSync(path, 'mine');
  await expect(offerPty(simulator, path)).rejects.toFailWith('something is already there');
  expect(readFileSync(path, 'utf8')).toBe('mine');
});

test('a file that replaces the port outlives it', async () => {
  const offer = await offered();
  rmSync(path);
  writeFileSync(path, 'mine');
  await offer.close();
  expect(existsSync(path)).toBe(true);
});

test("another simulator's port is not taken over", async () => {
  await offered();
  await expect(offerPty(new Simulator(), path)).rejects.toFailWith('something is already there');
});

test('the link that a killed simulator left is replaced', async () => {
  symlinkSync('/dev/pts/999999', path);
  await offered();
  expect(existsSync(path)).toBe(true);
});

test('without socat, the failure says how to install it', async () => {
  vi.stubEnv('PATH', folder);
  await expect(offerPty(simulator, path)).rejects.toFailWith('apt install socat');
});
