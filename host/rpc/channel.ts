import type { Source } from '../base/signal.ts';

/** Enough for the record of any game that people play. */
export const MAX_REQUEST_BYTES = 100_000;

/** One end of a two-way line of text messages, which arrive whole and in order, or not at all. */
export interface Channel {
  readonly received: Source<string>;
  /** Fires once, whichever end or fault closed it. */
  readonly closed: Source<void>;
  /** Never throws. After the channel has closed, it does nothing. */
  send(text: string): void;
  close(): void;
}
