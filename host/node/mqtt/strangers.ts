import type { PublishLimit } from '../../context/platform.ts';
import type { BrokerRules } from './broker.ts';

/** A guest needs three, and its wall four more. */
const MAX_SUBSCRIPTIONS = 20;

/** The connections that may have come from anywhere. They can read tables, and leave nothing behind. */
export class Strangers {
  readonly #known = new WeakMap<object, { readonly limit: PublishLimit; subscriptions: number }>();

  readonly rules: BrokerRules = {
    preConnect: (client, packet, done) => {
      if (this.#known.has(client.conn)) packet.clean = true;
      done(null, true);
    },
    maySubscribe: (client, filter) => {
      const stranger = this.#known.get(client.conn);
      return (
        !stranger ||
        (filter.startsWith('sowlight/') && ++stranger.subscriptions <= MAX_SUBSCRIPTIONS)
      );
    },
    mayPublish: (client, topic, retain, payload) => {
      const stranger = client && this.#known.get(client.conn);
      return !stranger || (!retain && stranger.limit(topic, payload.toString()));
    },
  };

  add(stream: object, limit: PublishLimit): void {
    this.#known.set(stream, { limit, subscriptions: 0 });
  }
}
