import type { Platform } from '../../context/platform.ts';
import type { Settings } from '../../store/settings-keys.ts';

/** What the user has said about the broker. Whatever is left out comes from the settings. */
export interface BrokerOptions {
  /** As it was typed: a URL, or `embedded`. */
  readonly address?: string;
  /** The file of a private certificate authority. */
  readonly ca?: string;
  /** The files of a client certificate and of its private key, which may be in the first. */
  readonly cert?: string;
  readonly key?: string;
  readonly keyPassword?: string;
  /** For an address that has none of its own. */
  readonly username?: string;
  readonly password?: string;
}

/** The settings that fill in a `BrokerOptions`, and the places that hold the files which they name. */
export interface BrokerContext {
  readonly settings: Pick<Settings, 'mqtt' | 'mqtt ca' | 'mqtt cert' | 'mqtt key'>;
  readonly platform: Pick<Platform, 'home' | 'files' | 'brokers'>;
}
