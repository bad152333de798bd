import { Throttle } from '../base/budget.ts';
import type { Clock } from '../base/clock.ts';
import { Signal } from '../base/signal.ts';
import type { TableState } from '../table/table.ts';
import { isTableName } from '../text/names.ts';
import type { Bus } from './bus.ts';
import { parseState } from './state-message.ts';
import { tableOf, topicOf } from './topics.ts';

const MAX_TABLES = 500;

export interface OnlineTable {
  readonly name: string;
  readonly state: TableState;
}

interface Entry {
  /** Parsed only when someone looks, so that a flood costs nothing but the copy. */
  payload?: string;
  state?: TableState;
}

/** The tables that are online on a broker. */
export class TableWall {
  readonly changes = new Signal();
  readonly #throttle: Throttle;
  readonly #online = new Set<string>();
  readonly #entries = new Map<string, Entry>();

  constructor(bus: Bus, clock: Clock) {
    this.#throttle = new Throttle(clock, 10);
    const changed = (): void => this.#throttle.run(() => this.changes.emit());
    bus.connections.subscribe(() => {
      this.#online.clear();
      this.#entries.clear();
      changed();
    });
    bus.subscribe(topicOf('+', 'availability'), ({ topic, payload }) => {
      const name = tableOf(topic);
      if (payload !== 'online') this.#online.delete(name);
      else if (isTableName(name) && this.#online.size < MAX_TABLES) this.#online.add(name);
      changed();
    });
    bus.subscribe(topicOf('+', 'state'), ({ topic, payload }) => {
      const name = tableOf(topic);
      this.#entries.set(name, { ...this.#entries.get(name), payload });
      if (this.#entries.size > 2 * MAX_TABLES) this.#forgetOldestOffline();
      changed();
    });
  }

  get tables(): OnlineTable[] {
    return [...this.#online]
      .sort((a, b) => a.localeCompare(b, 'en', { numeric: true }))
      .flatMap((name) => {
        const entry = this.#entries.get(name) ?? {};
        if (entry.payload !== undefined)
          entry.state = parseState(entry.payload, entry.state)?.state ?? entry.state;
        entry.payload = undefined;
        return entry.state ? [{ name, state: entry.state }] : [];
      });
  }

  stop(): void {
    this.#throttle.stop();
  }

  #forgetOldestOffline(): void {
    for (const name of this.#entries.keys()) {
      if (!this.#online.has(name) && this.#entries.delete(name)) return;
    }
  }
}
