import type { Bus } from '../mqtt/connection.ts';
import { TableWall } from '../mqtt/wall.ts';
import { systemClock } from '../node/system-clock.ts';
import type { Lifetime } from '../session/lifetime.ts';
import type { Wall } from '../web/parts.ts';

export function wallOn(lifetime: Lifetime, bus: Bus): () => Wall {
  return () => {
    const directory = new TableWall(bus, systemClock);
    lifetime.onEnd(() => directory.stop());
    return directory;
  };
}
