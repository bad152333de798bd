import { Emitter, type Source } from '../../../base/emitter.ts';
import type { Bus } from '../../../mqtt/bus.ts';

/** A bus that counts as connected only once `open` is called, after each connection. */
export class GatedBus implements Bus {
  readonly connections = new Emitter<boolean>();
  readonly drains: Source<void>;
  readonly subscribe: Bus['subscribe'];
  readonly #bus: Bus;
  #open = false;

  constructor(bus: Bus) {
    this.#bus = bus;
    this.drains = bus.drains;
    this.subscribe = bus.subscribe.bind(bus);
    bus.connections.subscribe((connected) => connected || this.#set(false));
  }

  get connected(): boolean {
    return this.#open && this.#bus.connected;
  }

  open(): void {
    this.#set(true);
  }

  publish(...message: Parameters<Bus['publish']>): void {
    if (this.connected) this.#bus.publish(...message);
  }

  #set(open: boolean): void {
    if (open === this.#open) return;
    this.#open = open;
    this.connections.emit(open);
  }
}
