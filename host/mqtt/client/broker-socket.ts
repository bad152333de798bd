// All that `BrokerClient` needs of a platform: one connection at a time, which never retries.
import type { Broker } from './address.ts';

/**
 * A CONNACK's return code, the system's name for what went wrong, such as `ECONNREFUSED`, or the
 * alert with which the broker ended a TLS handshake, such as `TLS_ALERT_116`.
 */
export type BrokerErrorCode = number | string;

/** In a SUBACK, in place of the QoS that was granted. */
export const SUBSCRIPTION_REFUSED = 0x80;

/** Published, and retained, when the connection ends in any way. */
export interface LastWill {
  readonly topic: string;
  readonly payload: string;
}

export interface BrokerSocketOptions {
  readonly broker: Broker;
  readonly clientId: string;
  readonly will: LastWill | undefined;
  /** The socket closes if the broker has not accepted it by then. */
  readonly connectMs: number;
  readonly keepaliveSeconds: number;
  /** The broker has accepted. */
  onOpen(): void;
  onMessage(topic: string, payload: Uint8Array, retained: boolean): void;
  /** Called once, opened or not, with the code of the first error if there was one. */
  onClose(code: BrokerErrorCode | undefined): void;
}

/** No method fails: all trouble ends in `onClose`. */
export interface BrokerSocket {
  /** Published, and not yet taken by the network. */
  readonly unsentBytes: number;
  /** `done` is called when the broker has answered, with those that it has turned down. */
  subscribe(filters: string[], done: (refused: string[]) => void): void;
  /** At QoS 0. */
  publish(topic: string, payload: string, retain: boolean): void;
  /** Calls back once, when what is unsent has gone. */
  whenDrained(action: () => void): void;
  /** Publishes the will, and takes leave. A broker that has frozen never lets it call `done`. */
  close(done: () => void): void;
  /** Hangs up at once. */
  destroy(): void;
}

/** Starts to connect, and calls nothing back before it has returned. */
export type OpenBrokerSocket = (options: BrokerSocketOptions) => BrokerSocket;
