import { expect, test, vi } from 'vitest';
import { Emitter } from '../../../host/base/emitter.ts';
import { TableWall } from '../../../host/features/wall/wall.ts';

test('a wall that has stopped sets no timer for a will that comes late', () => {
  const listeners = new Map();
  const bus = { connections: new Emitter(), subscribe: listeners.set.bind(listeners) };
  const clock = { now: () => 0, after: vi.fn(() => () => {}) };
  const wall = new TableWall(bus, clock);
  const hear = (payload) =>
    listeners.get('sowlight/+/availability')({ topic: 'sowlight/red/availability', payload });
  hear('online');
  expect(clock.after).toHaveBeenCalled();
  wall.stop();
  clock.after.mockClear();
  hear('offline');
  expect(clock.after).not.toHaveBeenCalled();
});
