import { expect, test } from 'vitest';
import { ManualClock, Simulator } from '../../host/library/sim.ts';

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
