import type { Socket } from 'node:net';
import mqtt, { type MqttClient } from 'mqtt';
import { Alarm, type Clock } from '../base/clock.ts';
import { Signal, type Source } from '../base/signal.ts';
import type { Broker } from './address.ts';
import { brokerProblem, isRefusal, needsAPerson } from './problems.ts';
import { nonce } from './seal.ts';
import { MAX_PAYLOAD_BYTES } from './topics.ts';

export interface BusMessage {
  readonly topic: string;
  readonly payload: string;
  /** The broker had kept it from before we subscribed. */
  readonly retained: boolean;
}

/** A broker as its users here see it. Nothing waits for it, and nothing is queued for it. */
export interface Bus {
  readonly connected: boolean;
  /** True once it is subscribed and ready, and false when it is lost. */
  readonly connections: Source<boolean>;
  /** A message was dropped for a slow broker, which has now caught up. */
  readonly drains: Source<void>;
  /** Lasts across reconnections. `+` is the only wildcard. Oversized messages never arrive. */
  subscribe(filter: string, listener: (message: BusMessage) => void): void;
  /** Dropped unless connected. */
  publish(topic: string, payload: string, options?: { readonly retain?: boolean }): void;
}

export interface BrokerClientOptions {
  readonly broker: Broker;
  readonly clock: Clock;
  /** Told once of each kind of trouble, and when it is over. */
  say(message: string): void;
  /** Published, and retained, when the connection ends in any way. */
  readonly will?: { readonly topic: string; readonly payload: string };
}

const FIRST_RETRY_MS = 250;
const SLOWEST_RETRY_MS = 4000;
/** Brokers may ban an address that keeps trying a wrong password. */
const SLOWEST_REFUSED_RETRY_MS = 30_000;
const CONNECT_MS = 4500;
const KEEPALIVE_S = 6;
const FAREWELL_MS = 1000;
const MAX_UNSENT_BYTES = 1_000_000;

/** Each attempt has a client of its own, so that nothing stale is sent when the broker returns. */
export class BrokerClient implements Bus {
  readonly connections = new Signal<boolean>();
  readonly drains = new Signal();
  /** The broker has taken our subscriptions, or sent one more of the messages that it had kept. */
  readonly catchUps = new Signal();
  readonly #options: BrokerClientOptions;
  /** Random, since two clients with one id throw each other off a broker for ever. */
  readonly #clientId = `sowlight${nonce().slice(0, 14)}`;
  readonly #subscriptions: {
    filter: string;
    pattern: RegExp;
    listener(message: BusMessage): void;
  }[] = [];
  readonly #retry: Alarm;
  #client: MqttClient | undefined;
  #connected = false;
  #congested = false;
  #failures = 0;
  /** What has been said since the last good connection. */
  readonly #problems = new Set<string>();

  constructor(options: BrokerClientOptions) {
    this.#options = options;
    this.#retry = new Alarm(options.clock);
  }

  get connected(): boolean {
    return this.#connected;
  }

  start(): void {
    const { broker, will, clock } = this.#options;
    const { url, query, username, password, ca } = broker;
    const startedAt = clock.now();
    const client = mqtt.connect(url + query, {
      clientId: this.#clientId,
      username,
      password,
      ca,
      // The embedded broker speaks nothing newer.
      protocolVersion: 4,
      keepalive: KEEPALIVE_S,
      connectTimeout: CONNECT_MS,
      reconnectPeriod: 0,
      queueQoSZero: false,
      will: will && { ...will, qos: 1, retain: true },
    });
    this.#client = client;
    let error: Error | undefined;
    client.on('error', (cause) => {
      error ??= cause;
      client.stream.destroy();
    });
    client.once('close', () => this.#lost(client, error, clock.now() - startedAt));
    client.once('connect', () => this.#found(client));
    client.on('message', (topic, payload, { retain }) => {
      if (retain) this.catchUps.emit();
      if (payload.length > MAX_PAYLOAD_BYTES) return;
      const message = { topic, payload: payload.toString(), retained: retain };
      for (const { pattern, listener } of this.#subscriptions)
        if (pattern.test(topic)) listener(message);
    });
  }

  subscribe(filter: string, listener: (message: BusMessage) => void): void {
    const pattern = new RegExp(`^${filter.replaceAll('.', '\\.').replaceAll('+', '[^/]+')}$`);
    this.#subscriptions.push({ filter, pattern, listener });
    if (this.#connected) this.#client?.subscribe(filter);
  }

  publish(topic: string, payload: string, { retain = false } = {}): void {
    const client = this.#client;
    if (!client || !this.#connected || this.#congested) return;
    client.publish(topic, payload, { retain });
    if (client.stream.writableLength < MAX_UNSENT_BYTES) return;
    this.#congested = true;
    client.stream.once('drain', () => {
      this.#congested = false;
      this.drains.emit();
    });
  }

  /** Gives the broker a moment to take what was published, and the will. Never rejects. */
  async stop(): Promise<void> {
    const { will } = this.#options;
    const client = this.#client;
    const connected = this.#connected;
    this.#client = undefined;
    this.#connected = false;
    if (client && connected) {
      await new Promise((resolve) => {
        this.#retry.set(FAREWELL_MS, () => resolve(undefined));
        if (will) client.publish(will.topic, will.payload, { qos: 1, retain: true });
        client.end(false, resolve);
      });
    }
    this.#retry.clear();
    client?.end(true);
    client?.stream.destroy();
  }

  #found(client: MqttClient): void {
    if (client !== this.#client) return;
    // Or a move would wait for the acknowledgement of the message before it.
    (client.stream as Partial<Socket>).setNoDelay?.(true);
    const filters = new Set(this.#subscriptions.map(({ filter }) => filter));
    if (filters.size > 0) client.subscribe([...filters], () => this.catchUps.emit());
    if (this.#problems.size > 0)
      this.#options.say(`Connected to the broker at ${this.#options.broker.url}.`);
    this.#problems.clear();
    this.#connected = true;
    this.#congested = false;
    this.connections.emit(true);
  }

  #lost(client: MqttClient, error: Error | undefined, livedMs: number): void {
    if (client !== this.#client) return;
    client.end(true);
    const wasConnected = this.#connected;
    this.#client = undefined;
    this.#connected = false;
    // A broker that accepts and then hangs up at once is failing too.
    if (wasConnected && livedMs > SLOWEST_RETRY_MS) this.#failures = 0;

    const problem = brokerProblem(this.#options.broker, wasConnected ? undefined : error);
    if (this.#problems.size === 0 || (needsAPerson(error) && !this.#problems.has(problem))) {
      this.#problems.add(problem);
      this.#options.say(problem);
    }
    const slowest = isRefusal(error) ? SLOWEST_REFUSED_RETRY_MS : SLOWEST_RETRY_MS;
    const delay = Math.min(slowest, FIRST_RETRY_MS * 2 ** this.#failures++);
    this.#retry.set(wasConnected ? delay : delay - livedMs, () => this.start());
    if (wasConnected) this.connections.emit(false);
  }
}
