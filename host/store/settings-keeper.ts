import type { Clock } from '../base/clock.ts';
import type { Phrase } from '../base/phrase.ts';
import type { HomeFolder } from './home-folder.ts';
import { Saver } from './saver.ts';
import { writeSettings } from './settings.ts';
import type { Settings } from './settings-keys.ts';

const SAVE_WITHIN_MS = 1000;

/** Saves settings that are changed while playing. */
export class SettingsKeeper {
  readonly #saver: Saver;
  #unsaved: Partial<Settings> = {};

  constructor(home: HomeFolder, clock: Clock, say: (message: Phrase) => void, savesAtOnce = false) {
    const write = (): void => {
      writeSettings(home, this.#unsaved);
      this.#unsaved = {};
    };
    this.#saver = new Saver({ clock, savesAtOnce, write, onFailure: say });
  }

  keep(changes: Partial<Settings>): void {
    this.#unsaved = { ...this.#unsaved, ...changes };
    this.#saver.saveWithin(SAVE_WITHIN_MS);
  }

  stop(): void {
    this.#saver.stop();
  }
}
