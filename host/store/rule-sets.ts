import { Emitter } from '../base/emitter.ts';
import { Failure } from '../base/errors.ts';
import { phrase } from '../base/phrase.ts';
import type { Rules } from '../engine/index.ts';
import { checkRules, formatRules, parseRules, RULE_SETS, sameRules } from '../engine/index.ts';
import { cleanText, MAX_NAME_LENGTH } from '../text/names.ts';
import { ruleSetName } from '../words/rule-set-name.ts';
import type { HomeFolder } from './home-folder.ts';
import { loadRules } from './rule-files.ts';
import { saveFile } from './text-file.ts';

const FOLDER = 'rule-sets';
const MAX_RULE_SETS = 50;

interface KeptSet {
  readonly file: string;
  readonly rules: Rules;
}

/** The named rule sets that people have made: a rule file each, in one folder that every host shares. */
export class RuleSets {
  readonly changes = new Emitter();
  readonly #home: HomeFolder;

  constructor(home: HomeFolder) {
    this.#home = home;
  }

  /** By name. What cannot be read is passed over, and left as it is. */
  list(): Rules[] {
    return this.#read().map(({ rules }) => rules);
  }

  /**
   * Keeps the rules, in place of the set named `replaces` if there is one, and gives them as kept.
   * No other set is ever overwritten: a name that is taken gets a number. Throws a `Failure`.
   */
  keep(wanted: Rules, replaces?: string): Rules {
    const kept = this.#read();
    const old = kept.find(({ rules }) => rules.name === replaces);
    const others = [
      ...Object.values(RULE_SETS),
      ...kept.filter((set) => set !== old).map(({ rules }) => rules),
    ];
    for (let copy = 1; ; copy++) {
      const name = numbered(wanted.name, copy);
      const namesake = others.find((other) => other.name.toLowerCase() === name.toLowerCase());
      if (!namesake) {
        if (!old && kept.length >= MAX_RULE_SETS)
          throw new Failure(phrase('too-many-rule-sets', { most: MAX_RULE_SETS }));
        return this.#write(old?.file ?? this.#freeFile(name), { ...wanted, name });
      }
      if (!old && sameRules(namesake, { ...wanted, name: namesake.name })) return namesake;
    }
  }

  /** As `keep`, for rules that are safe in a file of their own: it does no harm if they cannot be kept. */
  tryKeep(rules: Rules): void {
    try {
      if (!Object.hasOwn(RULE_SETS, rules.name)) this.keep(rules);
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
    }
  }

  /** A set that has gone already is no mistake. */
  delete(name: string): void {
    const file = this.#read().find(({ rules }) => rules.name === name)?.file;
    if (file) this.#home.discard(file);
    if (file && this.#home.has(file))
      throw new Failure(phrase('cannot-delete-rules', { name: ruleSetName(name) }));
    this.changes.emit();
  }

  #write(file: string, rules: Rules): Rules {
    const text = formatRules(checkRules(rules));
    // Throws for a layout that no game can start from, which would not be read again.
    parseRules(text);
    saveFile(this.#home, file, text);
    this.changes.emit();
    return rules;
  }

  /** The prefix keeps a name like "con" from being a device on Windows. */
  #freeFile(name: string): string {
    const stem = ['rules', ...(name.toLowerCase().match(/[a-z\d]+/g) ?? [])].join('-');
    let file = `${FOLDER}/${stem}.txt`;
    for (let copy = 2; this.#home.has(file); copy++) file = `${FOLDER}/${stem}-${copy}.txt`;
    return file;
  }

  #read(): KeptSet[] {
    const files = orNone(() => this.#home.list(FOLDER)).filter((name) => name.endsWith('.txt'));
    const sets = files
      .sort((a, b) => a.length - b.length || (a < b ? -1 : 1))
      .flatMap((name) => {
        const file = `${FOLDER}/${name}`;
        return orNone(() => [{ file, rules: loadRules(file, this.#home) }]);
      });
    return withUniqueNames(sets).sort((a, b) =>
      a.rules.name.localeCompare(b.rules.name, undefined, { numeric: true }),
    );
  }
}

/** Files that were copied in by hand may share a name. A set is replaced and deleted by its name, so the later get numbers. */
function withUniqueNames(sets: readonly KeptSet[]): KeptSet[] {
  const written = new Set(sets.map(({ rules }) => rules.name.toLowerCase()));
  const given = new Set<string>();
  return sets.map(({ file, rules }) => {
    let { name } = rules;
    const isTaken = (key: string): boolean =>
      given.has(key) || (name !== rules.name && written.has(key));
    for (let copy = 2; isTaken(name.toLowerCase()); copy++) name = numbered(rules.name, copy);
    given.add(name.toLowerCase());
    return { file, rules: { ...rules, name } };
  });
}

function numbered(name: string, copy: number): string {
  return copy === 1 ? name : `${cleanText(name, MAX_NAME_LENGTH - 3)} ${copy}`;
}

function orNone<T>(read: () => T[]): T[] {
  try {
    return read();
  } catch (error) {
    if (error instanceof Failure) return [];
    throw error;
  }
}
