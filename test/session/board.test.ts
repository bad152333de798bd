import { expect, onTestFinished, test, vi } from 'vitest';
import { Lifetime } from '../../host/base/lifetime.ts';
import { DEFAULT_WIRING } from '../../host/board/wiring.ts';
import { sessionContextOf } from '../../host/context/context.ts';
import { DEFAULT_CONTROL_SETTINGS } from '../../host/controls/settings.ts';
import { MemoryBoard, Simulator } from '../../host/library/sim.ts';
import { ManualClock } from '../../host/node/manual-clock.ts';
import { attachBoard } from '../../host/session/board.ts';
import { parseFlaws } from '../../sim/flaws.ts';
import { testPlatform } from '../support/session.ts';

function context(hardware) {
  const lifetime = new Lifetime();
  onTestFinished(() => lifetime.close());
  const platform = testPlatform({ hardware });
  return { ...sessionContextOf(platform, { lifetime }), clock: platform.clock };
}

const SIMULATOR = { kind: 'simulator', attached: true };

test('the emulated finger waits for the board, presses in order, and leaves no timer', async () => {
  const world = context();
  const { board, emulated } = await attachBoard(SIMULATOR, world);
  const downs = [];
  board.presses.subscribe(({ type, input }) => type === 'down' && downs.push(input));
  for (const hollow of [2, 6, 9]) emulated.finger(() => hollow);
  world.lifetime.start(board);
  await world.clock.until(() => downs.length === 2);
  expect(downs).toEqual([2, 8]);
  await world.lifetime.close();
  expect(world.clock.pendingTimers).toBe(0);
});

test('a key typed ahead waits for the last press to end, though the emulator falls behind', async () => {
  const emulatorClock = new ManualClock();
  const world = context({ emulatorClock });
  const { board, emulated } = await attachBoard(SIMULATOR, world);
  const runUntil = async (condition) => {
    for (let ms = 0; ms < 2000 && !condition(); ms++)
      for (const clock of [emulatorClock, world.clock]) await clock.run(1);
  };
  const events = [];
  board.presses.subscribe(({ type, input }) => events.push(`${type} ${input}`));
  world.lifetime.start(board);
  await runUntil(() => board.connection.state === 'connected');
  for (const hollow of [2, 3]) emulated.finger(() => hollow);
  await world.clock.run(300);
  await runUntil(() => events.length === 4);
  expect(events).toEqual(['down 2', 'up 2', 'down 3', 'up 3']);
});

test('a simulator with flaws is built as they say, and not as the host believes', async () => {
  const world = context();
  const choice = { ...SIMULATOR, flaws: parseFlaws('shuffled') };
  const { board, emulated } = await attachBoard(choice, world);
  const inputs = [];
  board.presses.subscribe(({ input }) => inputs.push(input));
  world.lifetime.start(board);
  emulated.finger(() => 0);
  await world.clock.until(() => inputs.length > 0);
  expect(inputs).toEqual([3]);
});

test("a serial board is reached through the platform's connector for its path", async () => {
  const serialConnector = vi.fn(() => simulator.cable);
  const world = context({ serialConnector });
  const simulator = new Simulator({ clock: world.clock });
  world.lifetime.start(simulator);
  const { board, serial } = await attachBoard(
    { kind: 'board', attached: true, port: 'COM3' },
    world,
  );
  world.lifetime.start(board);
  await world.clock.until(() => board.connection.state === 'connected');
  expect(serialConnector.mock.calls).toEqual([['COM3']]);
  expect(serial).toBe(board);
});

test("with no board nothing is opened, and a platform's own board is used as it is", async () => {
  const board = new MemoryBoard({ clock: new ManualClock() });
  const world = context({ board });
  expect(await attachBoard({ kind: 'board', attached: false }, world)).toEqual({
    wiring: DEFAULT_WIRING,
    controls: DEFAULT_CONTROL_SETTINGS,
  });
  expect((await attachBoard({ kind: 'board', attached: true }, world)).board).toBe(board);
});
