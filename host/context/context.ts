import type { Lifetime } from '../base/lifetime.ts';
import type { Phrase } from '../base/phrase.ts';
import { RuleSets } from '../store/rule-sets.ts';
import { DEFAULT_SETTINGS, readWrittenSettings } from '../store/settings.ts';
import type { Settings } from '../store/settings-keys.ts';
import type { Platform } from './platform.ts';

/** Whoever opens a session. */
export interface Caller {
  /** The session's parts stop when it is closed, even if opening has failed. */
  readonly lifetime: Lifetime;
  /** Tells the user something that is not part of the game. */
  say(message: Phrase): void;
  /** Why there is no table yet, whenever that changes, in words fit for a page. */
  waiting?(why: Phrase): void;
  /** What is wrong with the broker just now, and nothing once that is over. */
  brokerTrouble?(problem: Phrase | undefined): void;
}

/** What every step of the wiring may need. */
export interface SessionContext extends Caller {
  readonly platform: Platform;
  readonly settings: Settings;
  /** Only the settings that are in the file, without the defaults. */
  readonly written: Partial<Settings>;
  readonly ruleSets: RuleSets;
}

/** Throws an `InputError` if the settings have a mistake. */
export function sessionContextOf(
  platform: Platform,
  { lifetime, say, waiting, brokerTrouble }: Caller,
  defaults?: Partial<Settings>,
): SessionContext {
  const { home } = platform;
  const written = readWrittenSettings(home);
  return {
    platform,
    settings: { ...DEFAULT_SETTINGS, ...defaults, ...written },
    written,
    ruleSets: new RuleSets(home),
    lifetime,
    say,
    waiting,
    brokerTrouble,
  };
}
