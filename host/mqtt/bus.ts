import type { Source } from '../base/emitter.ts';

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
  /** Lasts across reconnections. `+` is the only wildcard. An oversized message only calls `oversized`. */
  subscribe(filter: string, listener: (message: BusMessage) => void, oversized?: () => void): void;
  /** Dropped unless connected. */
  publish(topic: string, payload: string, options?: { readonly retain?: boolean }): void;
}
