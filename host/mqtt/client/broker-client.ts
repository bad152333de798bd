import { Alarm, type Clock } from '../../base/clock.ts';
import { Emitter } from '../../base/emitter.ts';
import { type Phrase, type PhraseCode, phrase } from '../../base/phrase.ts';
import { type RandomBytes, randomHex } from '../../base/random.ts';
import type { Bus, BusMessage } from '../bus.ts';
import { MAX_PAYLOAD_BYTES } from '../topics.ts';
import type { Broker } from './address.ts';
import type { BrokerErrorCode, BrokerSocket, LastWill, OpenBrokerSocket } from './broker-socket.ts';
import { brokerProblem, isRefusal, needsAPerson } from './problems.ts';

interface BrokerClientOptions {
  readonly broker: Broker;
  readonly clock: Clock;
  readonly openSocket: OpenBrokerSocket;
  readonly randomBytes: RandomBytes;
  /** Told once of each kind of trouble, and when it is over. */
  say(message: Phrase): void;
  /** Told why, each time that it fails to connect or is cut off, and nothing once that is over. */
  trouble?(problem: Phrase | undefined): void;
  readonly will?: LastWill;
}

const FIRST_RETRY_MS = 250;
const SLOWEST_RETRY_MS = 4000;
/** Brokers may ban an address that keeps trying a wrong password. */
const SLOWEST_REFUSED_RETRY_MS = 30_000;
const FAREWELL_MS = 1000;
const MAX_LIVE_TOPICS = 1000;
/** A byte order mark is kept, since a seal covers every byte. */
const UTF8 = new TextDecoder('utf-8', { ignoreBOM: true });

/** Each attempt has a socket of its own, so that nothing stale is sent when the broker returns. */
export class BrokerClient implements Bus {
  readonly connections = new Emitter<boolean>();
  readonly drains = new Emitter();
  /** The broker has taken our subscriptions, or sent one more of the messages that it had kept. */
  readonly catchUps = new Emitter();
  readonly #options: BrokerClientOptions;
  /** Random, since two clients with one id throw each other off a broker for ever. */
  readonly #clientId: string;
  readonly #subscriptions: {
    filter: string;
    pattern: RegExp;
    listener(message: BusMessage): void;
    oversized: (() => void) | undefined;
    /** The topics that have brought it a live message on this connection. */
    live: Set<string>;
  }[] = [];
  readonly #refused = new Set<string>();
  readonly #retry: Alarm;
  readonly #resubscribe: Alarm;
  #socket: BrokerSocket | undefined;
  #connected = false;
  #congested = false;
  #failures = 0;
  /** What has been said since the last good connection. */
  readonly #problems = new Set<PhraseCode>();

  constructor(options: BrokerClientOptions) {
    this.#options = options;
    this.#clientId = `sowlight${randomHex(options.randomBytes, 7)}`;
    this.#retry = new Alarm(options.clock);
    this.#resubscribe = new Alarm(options.clock);
  }

  get connected(): boolean {
    return this.#connected;
  }

  /** The subscriptions that the broker turned down when it was last asked. */
  get refused(): readonly string[] {
    return [...this.#refused];
  }

  start(): void {
    const { broker, will, clock, openSocket } = this.#options;
    const startedAt = clock.now();
    try {
      const socket = openSocket({
        broker,
        will,
        clientId: this.#clientId,
        onOpen: () => this.#found(socket),
        onMessage: (topic, payload, retained) => this.#receive(topic, payload, retained),
        onDrain: () => this.#drained(),
        onClose: (code) => socket === this.#socket && this.#lost(code, clock.now() - startedAt),
      });
      this.#socket = socket;
    } catch (error) {
      this.#lost((error as Error).name, 0);
    }
  }

  subscribe(filter: string, listener: (message: BusMessage) => void, oversized?: () => void): void {
    const literal = filter.replace(/[\\^$.*?()[\]{}|]/g, '\\$&');
    const pattern = new RegExp(`^${literal.replaceAll('+', '[^/]+')}$`);
    this.#subscriptions.push({ filter, pattern, listener, oversized, live: new Set() });
    if (this.#connected) this.#askFor([filter]);
  }

  publish(topic: string, payload: string, { retain = false } = {}): void {
    if (this.#connected && !this.#congested)
      this.#congested = !this.#socket?.publish(topic, payload, retain);
  }

  /** Gives the broker a moment to take what was published, and the will. Never rejects. */
  async stop(): Promise<void> {
    const socket = this.#socket;
    const connected = this.#connected;
    this.#socket = undefined;
    this.#connected = false;
    if (socket && connected) {
      await new Promise<void>((resolve) => {
        this.#retry.set(FAREWELL_MS, resolve);
        socket.close(resolve);
      });
    }
    this.#retry.clear();
    this.#resubscribe.clear();
    socket?.destroy();
    this.#options.trouble?.(undefined);
  }

  #receive(topic: string, payload: Uint8Array, retained: boolean): void {
    if (retained) this.catchUps.emit();
    const text = payload.length > MAX_PAYLOAD_BYTES ? undefined : UTF8.decode(payload);
    for (const { pattern, listener, oversized, live } of this.#subscriptions) {
      // Aedes can send what it had retained after the live message that replaced it.
      if (!pattern.test(topic) || (retained && live.has(topic))) continue;
      if (!retained && live.size < MAX_LIVE_TOPICS) live.add(topic);
      if (text === undefined) oversized?.();
      else listener({ topic, payload: text, retained });
    }
  }

  /** A refusal is told once, and asked about again, since access can be granted at any time. */
  #askFor(filters: string[]): void {
    const socket = this.#socket;
    const {
      broker: { url },
      say,
    } = this.#options;
    socket?.subscribe(filters, (refused) => {
      if (socket !== this.#socket) return;
      const before = this.refused;
      for (const filter of filters) this.#refused.delete(filter);
      for (const filter of refused) this.#refused.add(filter);
      const topics = refused.filter((filter) => !before.includes(filter));
      if (topics.length > 0) say(phrase('subscription-refused', { url, topics }));
      if (this.#refused.size > 0)
        this.#resubscribe.set(SLOWEST_REFUSED_RETRY_MS, () => this.#askFor([...this.#refused]));
      else if (before.length > 0) {
        this.#resubscribe.clear();
        say(phrase('subscription-granted', { url }));
      }
      this.catchUps.emit();
    });
  }

  #found(socket: BrokerSocket): void {
    if (socket !== this.#socket) return;

    for (const { live } of this.#subscriptions) live.clear();
    const filters = new Set(this.#subscriptions.map(({ filter }) => filter));
    if (filters.size > 0) this.#askFor([...filters]);
    if (this.#problems.size > 0)
      this.#options.say(phrase('broker-connected', { url: this.#options.broker.url }));
    this.#problems.clear();
    this.#connected = true;
    this.#congested = false;
    this.#options.trouble?.(undefined);
    this.connections.emit(true);
  }

  #drained(): void {
    if (!this.#congested) return;
    this.#congested = false;
    this.drains.emit();
  }

  #lost(code: BrokerErrorCode | undefined, livedMs: number): void {
    this.#socket?.destroy();
    this.#resubscribe.clear();
    const wasConnected = this.#connected;
    this.#socket = undefined;
    this.#connected = false;
    // A broker that accepts and then hangs up at once is failing too.
    if (wasConnected && livedMs > SLOWEST_RETRY_MS) this.#failures = 0;

    const problem = brokerProblem(this.#options.broker, wasConnected ? undefined : code);
    if (this.#problems.size === 0 || (needsAPerson(code) && !this.#problems.has(problem.code))) {
      this.#problems.add(problem.code);
      this.#options.say(problem);
    }
    const slowest = isRefusal(code) ? SLOWEST_REFUSED_RETRY_MS : SLOWEST_RETRY_MS;
    const delay = Math.min(slowest, FIRST_RETRY_MS * 2 ** this.#failures++);
    this.#retry.set(wasConnected ? delay : delay - livedMs, () => this.start());
    this.#options.trouble?.(problem);
    if (wasConnected) this.connections.emit(false);
  }
}
