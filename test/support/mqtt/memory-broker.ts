import { Emitter } from '../../../host/base/emitter.ts';

/** A broker on a `ManualClock`, with a log of all that was ever published. */
export class MemoryBroker {
  log = [];
  retained = new Map();
  /** Milliseconds for a message on this topic to arrive, or `undefined` to lose it. */
  delayOf = (_topic) => 1;
  #buses = new Set();
  #sockets = new Set();
  #up = true;

  constructor(clock) {
    this.clock = clock;
  }

  publish(topic, payload, { retain = false } = {}) {
    this.log.push({ topic, payload });
    if (retain && payload) this.retained.set(topic, payload);
    else if (retain) this.retained.delete(topic);
    for (const bus of this.#buses) bus.deliver({ topic, payload, retained: false });
  }

  sent(leaf) {
    return this.log.filter(({ topic }) => topic.endsWith(`/${leaf}`));
  }

  /** Whether a client that came by `socket` is connected. */
  get hasSocket() {
    return this.#sockets.size > 0;
  }

  /** Going down, it forgets what was retained and hangs up on every socket. */
  setUp(up) {
    this.#up = up;
    if (up) return;
    this.retained.clear();
    this.dropSockets();
  }

  /** As when their programs die: if the broker is up, it publishes their wills. */
  dropSockets() {
    for (const hangUp of this.#sockets) hangUp();
  }

  /** What a platform gives a `BrokerClient`. */
  socket({ will, onOpen, onMessage, onClose }) {
    const bus = this.bus();
    const hangUp = () => {
      cancel();
      if (!this.#sockets.delete(hangUp)) return;
      bus.setConnected(false);
      if (will && this.#up) this.publish(will.topic, will.payload, { retain: true });
      onClose(undefined);
    };
    const cancel = this.clock.after(1, () => {
      if (!this.#up) return onClose('ECONNREFUSED');
      this.#sockets.add(hangUp);
      bus.setConnected(true);
      onOpen();
    });
    return {
      subscribe(filters, done) {
        for (const filter of filters)
          bus.subscribe(filter, ({ topic, payload, retained }) =>
            onMessage(topic, Buffer.from(payload), retained),
          );
        done([]);
      },
      publish(topic, payload, retain) {
        bus.publish(topic, payload, { retain });
        return true;
      },
      close(done) {
        hangUp();
        done();
      },
      destroy: hangUp,
    };
  }

  /** A client, which is connected by `setConnected(true)`. */
  bus() {
    const subscriptions = [];
    const deliver = (message, to = subscriptions) => {
      const delay = this.delayOf(message.topic);
      if (!bus.connected || delay === undefined) return;
      const listeners = to.filter(({ pattern }) => pattern.test(message.topic));
      this.clock.after(delay, () => {
        for (const { listener } of bus.connected ? listeners : []) listener(message);
      });
    };
    const sendRetained = (to) => {
      for (const [topic, payload] of this.retained) deliver({ topic, payload, retained: true }, to);
    };
    const bus = {
      connected: false,
      connections: new Emitter(),
      drains: new Emitter(),
      deliver,
      subscribe(filter, listener) {
        subscriptions.push({
          pattern: new RegExp(`^${filter.replaceAll('+', '[^/]+')}$`),
          listener,
        });
        sendRetained(subscriptions.slice(-1));
      },
      publish: (...message) => bus.connected && this.publish(...message),
      setConnected: (connected) => {
        bus.connected = connected;
        this.#buses[connected ? 'add' : 'delete'](bus);
        sendRetained(subscriptions);
        bus.connections.emit(connected);
      },
    };
    return bus;
  }
}
