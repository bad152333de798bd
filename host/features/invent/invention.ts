import type { Clock } from '../../base/clock.ts';
import { Emitter } from '../../base/emitter.ts';
import { InputError } from '../../base/errors.ts';
import { type Phrase, paragraph } from '../../base/phrase.ts';
import type { Position, Rules } from '../../engine/index.ts';
import {
  HOLLOWS,
  KEPT_RULE_PARSERS,
  MAX_TOTAL_SEEDS,
  ruleEntries,
  rulesOf,
  SIDES,
} from '../../engine/index.ts';
import { mayBeIntact, moveToDamaged } from '../../store/damaged.ts';
import type { HomeFolder } from '../../store/home-folder.ts';
import { Saver } from '../../store/saver.ts';
import { parseFile, saveFile } from '../../store/text-file.ts';
import { PLAYER_KINDS, type PlayerKind } from '../../table/table.ts';
import {
  checkVersion,
  entriesOf,
  formatEntries,
  parseVersion,
  readEntries,
} from '../../text/entries.ts';
import { cleanName } from '../../text/names.ts';
import { choiceParser, numberParser } from '../../text/parsers.ts';

const FILE = 'invention.txt';
const VERSION = 2;
const SAVE_WITHIN_MS = 300;

/** What is half made on the Invent page. Whatever is missing has not been touched yet. */
export interface Invention {
  /** The name is as it was typed, and the rules may clash. */
  readonly rules?: Rules;
  /** The name of the kept set that the form was last opened from, or saved as. */
  readonly editing?: string;
  /** It may be one that cannot be played, such as an empty board. */
  readonly position?: Position;
  /** The name of the set that the position is played under. The empty name is the form's rules. */
  readonly under?: string;
  readonly south?: PlayerKind;
  readonly north?: PlayerKind;
}

const PARSERS = {
  version: parseVersion,
  name: cleanName,
  ...KEPT_RULE_PARSERS,
  editing: cleanName,
  hollows: (text: string): number[] => {
    const counts = text.split(' ');
    return HOLLOWS.map((hollow) => numberParser(0, MAX_TOTAL_SEEDS)(counts[hollow] ?? ''));
  },
  'to move': choiceParser(SIDES),
  under: cleanName,
  south: choiceParser(PLAYER_KINDS),
  north: choiceParser(PLAYER_KINDS),
};

/** Holds the invention for every page, and saves it. */
export class InventionKeeper {
  readonly changes = new Emitter();
  readonly #home: HomeFolder;
  readonly #say: (message: Phrase) => void;
  readonly #saver: Saver;
  #invention: Invention | undefined;
  /** The file would not open but may be sound, so nothing is saved over it. */
  #leftAlone = false;

  constructor(home: HomeFolder, clock: Clock, say: (message: Phrase) => void, savesAtOnce = false) {
    this.#home = home;
    this.#say = say;
    const write = (): void => {
      if (!this.#leftAlone) saveFile(home, FILE, formatInvention(this.invention));
    };
    this.#saver = new Saver({ clock, savesAtOnce, write, onFailure: say });
  }

  get invention(): Invention {
    this.#invention ??= this.#load();
    return this.#invention;
  }

  change(changes: Invention): void {
    this.#invention = { ...this.invention, ...changes };
    this.#saver.saveWithin(SAVE_WITHIN_MS);
    this.changes.emit();
  }

  stop(): void {
    this.#saver.stop();
  }

  #load(): Invention {
    try {
      return this.#home.has(FILE) ? parseFile(this.#home, FILE, parseInvention) : {};
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.#leftAlone = mayBeIntact(error);
      this.#say(paragraph(error.reason, moveToDamaged(this.#home, FILE, error)));
      return {};
    }
  }
}

function formatInvention({ rules, position, ...choices }: Invention): string {
  return formatEntries({
    version: VERSION,
    ...(rules && { name: cleanName(rules.name), ...ruleEntries(rules) }),
    ...(position && { hollows: position.seeds.join(' '), 'to move': position.toMove ?? 'south' }),
    ...choices,
  });
}

function parseInvention(text: string): Invention {
  const entries = entriesOf(text);
  checkVersion(entries, VERSION);
  const values = readEntries(entries, PARSERS);
  const { name, hollows, 'to move': toMove = 'south', editing, under, south, north } = values;
  const all: Invention = {
    rules: name === undefined ? undefined : { ...rulesOf(name, values), name },
    position: hollows && { seeds: hollows, toMove },
    editing,
    under,
    south,
    north,
  };
  return Object.fromEntries(Object.entries(all).filter(([, value]) => value !== undefined));
}
