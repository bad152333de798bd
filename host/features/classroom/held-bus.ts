import { Signal, type Source } from '../../base/signal.ts';
import type { Bus } from '../../mqtt/bus.ts';

/** A bus that counts as connected only once it is released, each time that it has connected. */
export class HeldBus implements Bus {
  readonly connections = new Signal<boolean>();
  readonly drains: Source<void>;
  readonly subscribe: Bus['subscribe'];
  readonly #bus: Bus;
  #released = false;

  constructor(bus: Bus) {
    this.#bus = bus;
    this.drains = bus.drains;
    this.subscribe = bus.subscribe.bind(bus);
    bus.connections.subscribe((connected) => connected || this.#set(false));
  }

  get connected(): boolean {
    return this.#released && this.#bus.connected;
  }

  release(): void {
    this.#set(true);
  }

  publish(...message: Parameters<Bus['publish']>): void {
    if (this.connected) this.#bus.publish(...message);
  }

  #set(released: boolean): void {
    if (released === this.#released) return;
    this.#released = released;
    this.connections.emit(released);
  }
}
