// The simulator's EEPROM between runs.

import { bytesToHex, hexToBytes } from '@noble/hashes/utils.js';
import { Failure, InputError, reasonOf } from '../../base/errors.ts';
import { type Phrase, phrase } from '../../base/phrase.ts';
import { type Claim, type HomeFolder, UnreadableError } from '../../store/home-folder.ts';
import { parseFile, printable } from '../../store/text-file.ts';
import { checkVersion, entriesOf, formatEntry, hasKey } from '../../text/entries.ts';

const VERSION = 1;

export interface KeptEeprom {
  readonly image: Uint8Array;
  /** It was written with no host there, and no host has read it since. */
  readonly unread: boolean;
}

/** One for each simulator that is running on a home folder. */
export class EepromFile {
  readonly #home: HomeFolder;
  readonly #claim: Claim;
  readonly #name: string;
  readonly #say: (message: Phrase) => void;
  /** A file that a later version wrote, or that cannot be read just now, is left as it is. */
  #leftAlone = false;

  constructor(home: HomeFolder, say: (message: Phrase) => void) {
    this.#home = home;
    this.#say = say;
    this.#claim = home.claim('simulator-eeprom');
    this.#name = `${this.#claim.name}.txt`;
  }

  /** Nothing if it is missing or unusable. */
  read(size: number): KeptEeprom | undefined {
    if (!this.#home.has(this.#name)) return undefined;
    try {
      return parseFile(this.#home, this.#name, (text) => {
        const entries = entriesOf(text);
        this.#leftAlone = entries.some(
          (entry) => hasKey(entry, 'version') && Number(entry.value) > VERSION,
        );
        checkVersion(entries, VERSION);
        const values = (key: string): string[] =>
          entries.filter((entry) => hasKey(entry, key)).map(({ value = '' }) => value);
        const digits = values('bytes').join('');
        if (digits.length !== 2 * size || /[^\da-f]/i.test(digits))
          throw new InputError(phrase('eeprom-file-bytes', { size }));
        return { image: hexToBytes(digits), unread: values('unread').includes('yes') };
      });
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.#leftAlone ||= error instanceof UnreadableError;
      this.#say(phrase('eeprom-file-unusable', { why: error.reason }));
      return undefined;
    }
  }

  /** Throws a `Failure` only if it is `unread`. Otherwise the host has every game, and its journal warns of a failing disk. */
  write({ image, unread }: KeptEeprom): void {
    if (this.#leftAlone) return;
    const digits = bytesToHex(image).toUpperCase();
    const rows = (digits.match(/.{1,64}/g) ?? []).map((row) => `bytes: ${row}`);
    try {
      this.#home.replace(
        this.#name,
        [formatEntry('version', VERSION), formatEntry('unread', unread), ...rows, ''].join('\n'),
      );
    } catch (error) {
      const path = printable(this.#home.pathOf(this.#name));
      if (unread) throw new Failure(phrase('eeprom-file-unsaved', { path, why: reasonOf(error) }));
    }
  }

  close(): void {
    this.#claim.release();
  }
}
