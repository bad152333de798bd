import { Alarm, type Clock } from '../../base/clock.ts';
import type { Source } from '../../base/emitter.ts';
import type { Health, Traffic } from '../../board/serial/wire.ts';
import type { Feed } from '../../rpc/feature.ts';

const EVERY_MS = 200;
const MAX_LINES_AT_ONCE = 100;

export interface SerialTraffic {
  readonly traffic: Source<Traffic>;
  readonly health: Health;
}

export interface TrafficNews {
  /** Since the last news. */
  readonly lines: readonly Traffic[];
  readonly health: Health;
  /** `null` for a physical board. */
  readonly plugged: boolean | null;
}

/** The serial lines, and the health of the connection. */
export function trafficFeed(
  serial: SerialTraffic,
  clock: Clock,
  plugged: () => boolean | null,
): Feed<TrafficNews> {
  return {
    follow(send) {
      const lines: Traffic[] = [];
      const alarm = new Alarm(clock);
      const unsubscribe = serial.traffic.subscribe((line) => {
        if (lines.length < MAX_LINES_AT_ONCE) lines.push(line);
      });
      const flush = (): void => {
        alarm.set(EVERY_MS, flush);
        send({ lines: lines.splice(0), health: serial.health, plugged: plugged() });
      };
      flush();
      return () => {
        unsubscribe();
        alarm.clear();
      };
    },
  };
}
