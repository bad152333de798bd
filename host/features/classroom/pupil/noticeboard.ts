import type * as z from 'zod/mini';
import { Emitter } from '../../../base/emitter.ts';
import type { Bus } from '../../../mqtt/bus.ts';
import { parseJson } from '../../../mqtt/messages.ts';
import { isNewer } from '../../../mqtt/version.ts';
import { ORDERS_TOPIC, PUPILS_TOPIC, pairingTopicOf } from '../class-topics.ts';
import {
  type OrdersMessage,
  ordersMessageSchema,
  type PairingMessage,
  type PupilsMessage,
  pairingMessageSchema,
  pupilsMessageSchema,
} from '../orders.ts';

/** What the teacher has last told the tables. The messages come in any order, so each names its class. */
export class Noticeboard {
  readonly changes = new Emitter();
  readonly #bus: Bus;
  readonly #onNewer: () => void;
  readonly #pairings = new Map<string, PairingMessage>();
  #orders: OrdersMessage | undefined;
  #pupils: PupilsMessage | undefined;
  #current = false;

  /** `onNewer` is called for a message of a version that is yet to come. */
  constructor(bus: Bus, onNewer: () => void) {
    this.#bus = bus;
    this.#onNewer = onNewer;
  }

  /** Whether orders have come since the teacher was last lost. */
  get current(): boolean {
    return this.#current;
  }

  get orders(): OrdersMessage | undefined {
    return this.#orders;
  }

  get pupils(): readonly string[] {
    return (this.#pupils?.class === this.#orders?.class && this.#pupils?.pupils) || [];
  }

  /** Of the present round, in the order of the alphabet. */
  get pairings(): PairingMessage[] {
    return [...this.#pairings.values()]
      .filter((pairing) => pairing.class === this.#orders?.class)
      .sort((a, b) => a.first.localeCompare(b.first));
  }

  start(): void {
    let lost = false;
    this.#bus.connections.subscribe((connected) => {
      if (connected) return;
      lost = true;
      this.#current = false;
    });
    const follow = <T>(
      filter: string,
      schema: z.ZodMiniType<T>,
      take: (message: T | undefined, topic: string) => void,
    ): void =>
      this.#bus.subscribe(filter, ({ topic, payload }) => {
        // The round may have changed meanwhile. Until now, the last one known was the best guess.
        if (lost) this.#pairings.clear();
        lost = false;
        const newer = isNewer(payload);
        if (newer && topic === ORDERS_TOPIC) this.#onNewer();
        take(newer ? undefined : parseJson(schema, payload), topic);
        this.changes.emit();
      });
    follow(ORDERS_TOPIC, ordersMessageSchema, (orders) => {
      this.#orders = orders;
      this.#current = true;
    });
    follow(PUPILS_TOPIC, pupilsMessageSchema, (pupils) => {
      this.#pupils = pupils;
    });
    follow(pairingTopicOf('+'), pairingMessageSchema, (pairing, topic) =>
      pairing ? this.#pairings.set(topic, pairing) : this.#pairings.delete(topic),
    );
  }
}
