import type { Duplex } from 'node:stream';
import { expect, test } from 'vitest';
import type { Port } from '../../../host/board/port.ts';
import { SerialBoard } from '../../../host/board/serial/serial-board.ts';
import { Simulator } from '../../../host/library/sim.ts';
import { ManualClock } from '../../../host/node/manual-clock.ts';
import { readlineSplitter } from '../../../host/node/serial/readline-splitter.ts';
import { streamAsPort } from '../../../host/node/serial/serial-system.ts';
import { english } from '../../../host/words/english.ts';
import { connectedDriver, frame, host, WIRING } from './driver.ts';

const ARDUINO = { resetOnOpen: true, bootloaderMs: 2000 };

/** These tests reach into a port's buffer, so they go through a stream, as a physical port does. */
const asPort = (port): Port => ({ ...port, ...streamAsPort(port.stream) });

test('a running board connects at once, and one that the opening resets as soon as it hears', async () => {
  // The chip first reads its EEPROM through.
  expect((await connectedDriver()).clock.now()).toBeLessThan(40);
  expect((await connectedDriver(ARDUINO)).clock.now()).toBeLessThan(2040);
});

test.each([
  ['an unplug', (sim: Simulator) => sim.unplug()],
  ['an unplug that the port does not report', (sim: Simulator) => sim.unplug({ silent: true })],
  ['a reset', (sim: Simulator) => sim.reset()],
])('after %s, a board with a bootloader is redrawn within 3 s', async (_, mishap) => {
  const { board, sim, clock, shows, reaches } = await connectedDriver(ARDUINO);
  board.show(frame(1));
  await shows(1);
  await clock.run(5);
  const start = clock.now();
  mishap(sim);
  sim.plug();
  await reaches('searching');
  await reaches('connected');
  await shows(1);
  expect(clock.now() - start).toBeLessThan(3000);
});

test('a board that restarts quickly is taken up again on the same port', async () => {
  const { sim, clock, states } = await connectedDriver();
  sim.cable.open = async () => {
    throw new Error('The port was opened again.');
  };
  sim.reset();
  await clock.until(() => states.length === 3, 50);
  expect(states.map(({ state }) => state)).toEqual(['connected', 'searching', 'connected']);
});

test("while the board is away, the problem is the connector's, said once", async () => {
  const { sim, clock, states } = await connectedDriver();
  sim.unplug();
  await clock.run(2000);
  expect(states.slice(1)).toEqual([
    { state: 'searching' },
    { state: 'searching', problem: expect.anything() },
  ]);
  expect(english(states[2].problem)).toBe('The simulated board is unplugged. Plug it in again.');
});

test.each(['toHost', 'toBoard'])(
  'when the line %s dies, presses made meanwhile are not played later',
  async (direction) => {
    const { sim, clock, presses, reaches } = await connectedDriver();
    sim.setFaults({ [direction]: { damage: 1 } });
    if (direction === 'toHost') sim.tap(0);
    await reaches('searching', 1000);
    sim.tap(1);
    await clock.run(100);
    sim.setFaults();
    await reaches('connected');
    sim.tap(2);
    await clock.until(() => presses.length === 2);
    expect(presses.map(({ input }) => input)).toEqual([2, 2]);
  },
);

test('a host whose port died while it was suspended has the board back within 3 s', async () => {
  const clock = new ManualClock();
  const sim = new Simulator({ clock, ...ARDUINO });
  sim.start();
  let sleptMs = 0;
  const now = () => clock.now() + sleptMs;
  const hostClock = { now, after: clock.after.bind(clock), until: clock.until.bind(clock) };
  const { reaches } = host(sim.cable, hostClock);
  await reaches('connected');
  await clock.run(100);
  sim.unplug({ silent: true });
  sim.plug();
  sleptMs = 60_000;
  await reaches('searching');
  const start = clock.now();
  await reaches('connected', 10_000);
  expect(clock.now() - start).toBeLessThan(3000);
});

test('a host that was suspended does not play the presses that waited for it', async () => {
  const clock = new ManualClock();
  const boardClock = new ManualClock();
  const sim = new Simulator({ clock: boardClock });
  sim.start();
  let sleptMs = 0;
  const hostClock = { now: () => clock.now() + sleptMs, after: clock.after.bind(clock) };
  let port: { stream: Duplex } | undefined;
  const open = async (baudRate: number) => {
    port = await sim.connector.open(baudRate);
    return asPort(port);
  };
  const board = new SerialBoard({
    connector: { open },
    wiring: WIRING,
    clock: hostClock,
    splitLines: readlineSplitter,
  });
  const inputs: number[] = [];
  board.presses.subscribe(({ input }) => inputs.push(input));
  const run = async (ms: number) => {
    for (let step = 0; step < ms; step++) await Promise.all([clock.run(1), boardClock.run(1)]);
  };
  board.start();
  await run(30);

  port?.stream.pause();
  sim.tap(0);
  await boardClock.run(2500);
  sleptMs = 2500;
  port?.stream.resume();
  await run(30);
  sim.tap(1, 10);
  await run(40);
  expect(inputs).toEqual([1, 1]);
});

test('a new host plays nothing that a killed one left in the board or in the port', async () => {
  const { sim, clock, board } = await connectedDriver();
  const old: string[] = [];
  board.traffic.subscribe(({ direction, line }) => direction === 'in' && old.push(`${line}\n`));
  sim.reset();
  await clock.run(30);
  // The board hears no more from this host, not even its farewell.
  sim.setFaults({ toBoard: { drop: 1 } });
  sim.tap(0, 20);
  await clock.run(50);
  await board.stop();
  sim.setFaults();
  expect(old.join('')).toMatch(/<I .*<O .*<D .*<U /s);

  const open = async (baudRate: number) => {
    const port = await sim.connector.open(baudRate);
    port.stream.push(`\x00\xffjunk${old.join('')}<D 0`);
    return asPort(port);
  };
  const next = host({ open }, clock);
  await next.reaches('connected');
  sim.tap(1);
  await clock.until(() => next.presses.length >= 2);
  expect(next.presses.map(({ input }) => input)).toEqual([1, 1]);
});

test('a port that opens after the driver has stopped is closed again', async () => {
  const clock = new ManualClock();
  const sim = new Simulator({ clock });
  let opened: (port: Port) => void = () => {};
  const { board } = host({ open: () => new Promise((resolve) => (opened = resolve)) }, clock);
  await clock.run(1);
  const stopped = board.stop();
  const port = await sim.connector.open(115_200);
  opened(asPort(port));
  await stopped;
  expect(port.stream.destroyed).toBe(true);
  expect(clock.pendingTimers).toBe(0);
});
