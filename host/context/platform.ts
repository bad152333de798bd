import type { Clock } from '../base/clock.ts';
import type { Phrase } from '../base/phrase.ts';
import type { RandomBytes } from '../base/random.ts';
import type { ClientCertificate } from '../mqtt/client/address.ts';
import type { OpenBrokerSocket } from '../mqtt/client/broker-socket.ts';
import type { InEnglish } from '../mqtt/refusal.ts';
import type { BackgroundAnalyzer } from '../opponent/async-analyzer.ts';
import type { HomeFolder, ReadableFolder } from '../store/home-folder.ts';
import type { Saving } from '../store/saving.ts';
import type { Chance } from '../table/opening.ts';
import type { BrokerPolicy } from './broker-policy.ts';
import type { Hardware } from './hardware.ts';

/** All that a session needs of the place where it runs. What is slow to load comes by a promise. */
export interface Platform extends Chance {
  readonly clock: Clock;
  /** For secrets. */
  readonly randomBytes: RandomBytes;
  /** For scripts that read an MQTT reply. */
  readonly inEnglish: InEnglish;
  readonly home: HomeFolder;
  /** Present if writes to `home` reach the disk only later, as in a browser. */
  readonly storage?: Saving;
  /** The host may be ended without notice, as a tab is, so no change waits to be saved with the next. */
  readonly savesAtOnce?: boolean;
  /** The user cannot read or edit the settings file, as in a browser. */
  readonly hidesSettings?: boolean;
  /** Where the files that options name are looked for. */
  readonly files: ReadableFolder;
  readonly hardware: Hardware;
  readonly brokers: Brokers;
  /** `progress` is told of long work that happens once. */
  analyzer(progress: (message: Phrase) => void): BackgroundAnalyzer;
}

interface Brokers {
  /** The address that an embedded broker tries first, and that clients use by default. */
  localUrl(): string;
  /** Throws an `InputError` that names the file at fault, unless a socket can use this. */
  checkCertificate(
    certificate: ClientCertificate,
    paths: { readonly cert: string; readonly key: string },
  ): void;
  sockets(): Promise<OpenBrokerSocket>;
  /** Starts a broker in this process. Rejects with a `Failure` if it cannot listen. */
  embed(options: { readonly lan: boolean }): Promise<EmbeddedBroker>;
}

export interface EmbeddedBroker {
  /** For this process. */
  readonly localUrl: string;
  /** For others. */
  readonly url: string;
  /** For those who cannot reach `url`: the same broker on this computer's other networks. */
  readonly otherUrls: readonly string[];
  /** Takes a connection, in the platform's own kind of stream, that came by another way than its port. */
  accept(stream: object, policy?: BrokerPolicy): void;
  close(): Promise<void>;
}
