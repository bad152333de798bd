// The worker runs in one mode at a time. A feature declares its mode in `site/worker-mode.ts`.
import type { Lifetime } from '../base/lifetime.ts';
import type { Phrase } from '../base/phrase.ts';
import type { Caller } from '../context/context.ts';
import type { Platform } from '../context/platform.ts';
import type { Remote } from '../rpc/connect.ts';
import type { SessionOptions } from '../session/options.ts';

/** What the page starts a mode with, as plain data. */
export interface ModeOptions {
  /** A hidden tab stops the clock with a `simulator`, only the lights with `none`, and nothing with `physical`. */
  readonly board: 'none' | 'simulator' | 'physical';
}

export interface ModeRunner<Options extends ModeOptions> {
  /** Whether the mode's table is decided in this browser. */
  readonly hosted: boolean;
  /** The app is connected once this resolves. */
  start(options: Options, parts: ModeParts): Promise<void> | void;
}

interface ModeParts {
  readonly platform: Platform;
  /** Ends when the next mode is asked for. */
  readonly lifetime: Lifetime;
  /** Tells the app why it has no table to show. */
  explain(why: Phrase): void;
  /** Opens a session and shows it in the app, or explains why it cannot. Never rejects. */
  openTable(options: SessionOptions, extras?: TableExtras): Promise<void>;
  /** Offers functions to the part of the page that started the mode, and gives what that offers. */
  connect<Offered extends object>(local: object): Remote<Offered>;
}

export interface TableExtras extends Pick<Caller, 'waiting' | 'brokerTrouble'> {
  /** In place of the browser's. */
  readonly platform?: Platform;
}
