// One connection to a broker, which never retries. A platform makes it, so tests can keep one in memory.
import type { Broker } from './address.ts';

/**
 * A CONNACK's return code, the system's or the browser's name for what went wrong, such as `ECONNREFUSED`, or the
 * alert with which the broker ended a TLS handshake, such as `TLS_ALERT_116`.
 */
export type BrokerErrorCode = number | string;

/** Published, and retained, when the connection ends in any way. */
export interface LastWill {
  readonly topic: string;
  readonly payload: string;
}

export interface BrokerSocketOptions {
  readonly broker: Broker;
  readonly clientId: string;
  readonly will: LastWill | undefined;
  /** The broker has accepted. */
  onOpen(): void;
  onMessage(topic: string, payload: Uint8Array, retained: boolean): void;
  /** All that was published has gone to the network. */
  onDrain(): void;
  /** Called once, opened or not, with the code of the first error if there was one. */
  onClose(code: BrokerErrorCode | undefined): void;
}

/** No method fails: all trouble ends in `onClose`. */
export interface BrokerSocket {
  /** `done` is called when the broker has answered, with those that it has turned down. */
  subscribe(filters: string[], done: (refused: string[]) => void): void;
  /** At QoS 0. False means that so much is unsent that the caller should wait for `onDrain`. */
  publish(topic: string, payload: string, retain: boolean): boolean;
  /** Publishes the will, and takes leave. A broker that has frozen never lets it call `done`. */
  close(done: () => void): void;
  /** Hangs up at once. */
  destroy(): void;
}

/** Starts to connect, and calls nothing back before it has returned. Throws if a browser forbids the address. */
export type OpenBrokerSocket = (options: BrokerSocketOptions) => BrokerSocket;
