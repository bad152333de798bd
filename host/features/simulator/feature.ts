import * as z from 'zod/mini';
import type { Clock } from '../../base/clock.ts';
import { request } from '../../rpc/feature.ts';
import { pitField } from '../../rpc/fields.ts';
import type { Emulation } from './emulated-board.ts';
import { type SerialTraffic, trafficFeed } from './traffic-feed.ts';

export function simulatorFeature(emulated: Emulation) {
  return {
    requests: {
      cable: request({ action: z.enum(['unplug', 'plug', 'reset', 'charge']) }, ({ action }) =>
        emulated[action](),
      ),
      /** On the charger: a finger lands on a pit's pin, or leaves it. */
      touch: request({ hollow: pitField, down: z.boolean() }, ({ hollow, down }) =>
        emulated.touch(hollow, down),
      ),
      /** On the charger: taps one pit, or holds the two of a gesture. */
      press: request(
        { hollows: z.array(pitField).check(z.minLength(1), z.maxLength(2)) },
        ({ hollows }) => emulated.press(hollows),
      ),
    },
  };
}

/** For any board with our firmware, simulated or not. */
export function workbenchFeature(serial: SerialTraffic, clock: Clock, emulated?: Emulation) {
  return { feeds: { traffic: trafficFeed(serial, clock, () => emulated?.plugged ?? null) } };
}
