import { expect, test } from 'vitest';
import { ManualClock, MemoryBoard, Simulator } from '../../host/library/sim.ts';

test("the simulator's port is a stream of Buffers with its controls, and nothing else", async () => {
  const clock = new ManualClock();
  const simulator = new Simulator({ clock });
  const opening = simulator.connector.open(115_200);
  simulator.start();
  clock.advance(100);
  const port = await opening;
  expect(Object.keys(port).sort().join(' ')).toBe('close path setBaudRate setControlLines stream');
  expect(port.stream.read().toString('latin1')).toContain('<I sowlight 1 ');
});

test("the simulator's errors have their English as their message", async () => {
  expect(() => new Simulator({ hex: 'junk' })).toThrow(
    'Cannot load the firmware: line 1 is not Intel HEX. Build it again for this chip.',
  );
  const simulator = new Simulator({ clock: new ManualClock() });
  simulator.unplug();
  await expect(simulator.connector.open(115_200)).rejects.toThrow(
    'The simulated board is unplugged. Plug it in again.',
  );
});

test('closing the port, or destroying its stream, frees it for the next host', async () => {
  const { connector } = new Simulator({ clock: new ManualClock() });
  await (await connector.open(115_200)).close();
  (await connector.open(115_200)).stream.destroy();
  await connector.open(115_200);
  await expect(connector.open(115_200)).rejects.toThrow('in use');
});

test.each([true, false])('an unplug with silent: %s closes the stream or not', async (silent) => {
  const clock = new ManualClock();
  const simulator = new Simulator({ clock });
  const { stream } = await simulator.connector.open(115_200);
  simulator.unplug({ silent });
  await clock.run(10);
  expect([simulator.plugged, stream.destroyed]).toEqual([false, !silent]);
});

test('a MemoryBoard connects as it starts, and reports presses', () => {
  const clock = new ManualClock();
  const board = new MemoryBoard({ clock });
  const presses = [];
  board.presses.subscribe((press) => presses.push(press));
  board.start();
  board.down(7);
  clock.advance(120);
  board.up(7);
  expect(presses.at(-1)).toEqual({ type: 'up', input: 7, heldMs: 120 });
});
