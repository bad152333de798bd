import type { Bus } from '../mqtt/bus.ts';
import { TableWall } from '../mqtt/wall.ts';
import { systemClock } from '../node/system-clock.ts';
import type { Lifetime } from '../session/lifetime.ts';

export function wallOn(lifetime: Lifetime, bus: Bus): () => TableWall {
  return () => {
    const wall = new TableWall(bus, systemClock);
    lifetime.onEnd(() => wall.stop());
    return wall;
  };
}
