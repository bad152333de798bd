import { Throttle } from '../base/budget.ts';
import type { Clock } from '../base/clock.ts';
import { phrase } from '../base/phrase.ts';
import type { Outcome } from '../table/table.ts';
import type { Bus } from './bus.ts';
import { RemoteTable } from './remote-table.ts';
import { parseState, stampOf } from './state-message.ts';
import { StateOrder } from './state-order.ts';
import { topicOf } from './topics.ts';
import { isNewer } from './version.ts';

const STATES_PER_SECOND = 30;
/** A script may play a whole game at once, and each of its moves should be seen. */
const STATES_AT_ONCE = 200;

/** Follows a table from its retained state alone, so a latecomer and a gap need nothing special. */
export class Watcher extends RemoteTable {
  readonly #throttle: Throttle;
  #online = true;

  constructor(bus: Bus, clock: Clock, name: string) {
    super([]);
    this.#throttle = new Throttle(clock, STATES_PER_SECOND, STATES_AT_ONCE);
    const refresh = (payload?: string): void => {
      const state =
        payload === undefined ? undefined : parseState(payload, this.table?.state)?.state;
      if (!state && payload !== undefined && isNewer(payload)) this.setOutdated();
      this.update(state, this.#online && bus.connected);
    };
    bus.connections.subscribe((connected) => connected || refresh());
    bus.subscribe(topicOf(name, 'availability'), ({ payload }) => {
      this.#online = payload === 'online';
      refresh();
    });
    const order = new StateOrder();
    bus.subscribe(topicOf(name, 'state'), ({ payload }) => {
      const stamp = stampOf(payload);
      if (stamp && !order.take(stamp)) return;
      if (payload.startsWith('{')) this.#throttle.run(() => refresh(payload));
    });
  }

  stop(): void {
    this.#throttle.stop();
  }

  protected async forward(): Promise<Outcome> {
    return { ok: false, reason: phrase('only-watching') };
  }
}
