import { expect, onTestFinished, test, vi } from 'vitest';
import { DEFAULT_WIRING } from '../../host/board/wiring.ts';
import { DEFAULT_CONTROL_SETTINGS } from '../../host/controls/settings.ts';
import { MemoryBoard, Simulator } from '../../host/library/sim.ts';
import { nodeHardware } from '../../host/node/hardware.ts';
import { ManualClock } from '../../host/node/manual-clock.ts';
import { attachBoard } from '../../host/session/board.ts';
import { parseFlaws } from '../../sim/flaws.ts';

const SETUP = { wiring: DEFAULT_WIRING, controls: DEFAULT_CONTROL_SETTINGS };

function surroundings(changes = {}) {
  const clock = new ManualClock();
  const stops = [];
  const lifetime = {
    onEnd: (stop) => stops.unshift(stop),
    start(part) {
      lifetime.onEnd(() => part.stop());
      part.start();
    },
  };
  const end = () => Promise.all(stops.splice(0).map((stop) => stop()));
  onTestFinished(end);
  return {
    clock,
    lifetime,
    end,
    hardware: { ...nodeHardware(), emulatorClock: clock, ...changes },
  };
}

test('the emulated finger waits for the board, presses in order, and leaves no timer', async () => {
  const world = surroundings();
  const { board, emulated } = await attachBoard({ type: 'simulator' }, SETUP, world);
  const downs = [];
  board.presses.subscribe(({ type, input }) => type === 'down' && downs.push(input));
  for (const hollow of [2, 6, 9]) emulated.finger(() => hollow);
  world.lifetime.start(board);
  await world.clock.until(() => downs.length === 2);
  expect(downs).toEqual([2, 8]);
  await world.end();
  expect(world.clock.pendingTimers).toBe(0);
});

test('a simulator with flaws is built as they say, and not as the host believes', async () => {
  const world = surroundings();
  const choice = { type: 'simulator', flaws: parseFlaws('shuffled') };
  const { board, emulated } = await attachBoard(choice, SETUP, world);
  const inputs = [];
  board.presses.subscribe(({ input }) => inputs.push(input));
  world.lifetime.start(board);
  emulated.finger(() => 0);
  await world.clock.until(() => inputs.length > 0);
  expect(inputs).toEqual([3]);
});

test("a serial board is reached through the platform's connector for its path", async () => {
  const serialConnector = vi.fn(() => simulator.cable);
  const world = surroundings({ serialConnector });
  const simulator = new Simulator({ clock: world.clock });
  world.lifetime.start(simulator);
  const { board, serial } = await attachBoard({ type: 'serial', path: 'COM3' }, SETUP, world);
  world.lifetime.start(board);
  await world.clock.until(() => board.connection.state === 'connected');
  expect(serialConnector.mock.calls).toEqual([['COM3']]);
  expect(serial).toBe(board);
});

test('no board, or a given one, needs nothing of the platform', async () => {
  const world = { ...surroundings(), hardware: {} };
  const board = new MemoryBoard({ clock: world.clock });
  expect(await attachBoard({ type: 'none' }, SETUP, world)).toEqual(SETUP);
  expect((await attachBoard({ type: 'given', board }, SETUP, world)).board).toBe(board);
});
