// House rules as text that a person can type.

import { type Phrase, phrase } from '../base/phrase.ts';
import {
  checkVersion,
  type EntryValue,
  entriesOf,
  formatEntries,
  type Parsed,
  parseVersion,
  readEntries,
} from '../text/entries.ts';
import { cleanName, parseName } from '../text/names.ts';
import { choiceParser, parseYesOrNo } from '../text/parsers.ts';
import { folded } from '../text/spelling.ts';
import { GameError } from './errors.ts';
import { SIDES, total } from './hollows.ts';
import { formatLayout, parseLayout, sideName } from './notation.ts';
import { MAX_TOTAL_SEEDS } from './position.ts';
import {
  CAPTURES,
  checkRules,
  ENDINGS,
  LEFTOVERS,
  MAX_SEEDS,
  MIN_SEEDS,
  RULE_SET_NAMES,
  RULE_SETS,
  type RuleSetName,
  type Rules,
  SOWINGS,
  withoutImplied,
} from './rules.ts';

const VERSION = 2;

/** These are written only where they say more than is implied, so a record may lack them. */
export const OPTIONAL_RULE_PARSERS = {
  'skip stores': parseYesOrNo,
  'skip first pit': parseYesOrNo,
  feeding: parseYesOrNo,
  ending: choiceParser(ENDINGS),
};

/** Every rule but the name. A game record has the same lines. */
const RULE_PARSERS = {
  seeds: readSeeds,
  sowing: choiceParser(SOWINGS),
  capture: choiceParser(CAPTURES),
  'extra move': parseYesOrNo,
  leftovers: choiceParser(LEFTOVERS),
  pie: parseYesOrNo,
  majority: parseYesOrNo,
  ...OPTIONAL_RULE_PARSERS,
};

/** For what a host has kept by itself. The layout may be half made, or was never used because the game had a position. */
export const KEPT_RULE_PARSERS = { ...RULE_PARSERS, seeds: readAnySeeds };

type RuleValues = Parsed<typeof RULE_PARSERS>;

const FILE_PARSERS = {
  version: parseVersion,
  name: parseName,
  'based on': (text: string) => ruleSetNamed(text) ?? choiceParser(RULE_SET_NAMES)(text),
  ...RULE_PARSERS,
};

/** The built-in set that a typed name means. Oware is also `awalé`, however the accent is written. */
export function ruleSetNamed(text: string): RuleSetName | undefined {
  const typed = folded(text).normalize('NFC');
  if (typed === 'awale' || typed === 'awalé') return 'oware';
  return RULE_SET_NAMES.find((name) => folded(name) === typed);
}

/** `defaultName` serves if the text gives none. Throws an `InputError` that names the line. */
export function parseRules(text: string, defaultName = ''): Rules {
  const entries = entriesOf(text);
  checkVersion(entries, VERSION);
  if (entries.length === 0) {
    throw new GameError('syntax', phrase('no-rules'));
  }
  const values = readEntries(entries, FILE_PARSERS);
  const name = values.name ?? (cleanName(defaultName) || 'house rules');
  // Feeding means nothing under the other ending.
  const implied = values.feeding ? ({ ending: 'no-move' } as const) : {};
  const base = RULE_SETS[values['based on'] ?? 'kalah'];
  return checkRules(rulesOf(name, { ...implied, ...values }, base));
}

export function formatRules(rules: Rules): string {
  const lines = formatEntries({
    version: VERSION,
    name: rules.name,
    ...ruleEntries(rules),
  });
  return `# House rules for Sowlight\n${lines}`;
}

export function ruleEntries(rules: Rules): Record<string, EntryValue> {
  const { seeds, sowing, capture, extraMove, leftovers, pie, majority } = rules;
  const { skipStores, skipFirstPit, feeding, ending } = withoutImplied(rules);
  return {
    seeds: typeof seeds === 'number' ? seeds : formatLayout(seeds),
    sowing,
    capture,
    'extra move': extraMove,
    leftovers,
    pie,
    majority,
    ...(skipStores && { 'skip stores': skipStores }),
    ...(skipFirstPit && { 'skip first pit': skipFirstPit }),
    ...(feeding && { feeding }),
    ...(ending && { ending }),
  };
}

/** The rules that `values` spell out. What they leave out is as in `base`. */
export function rulesOf(
  name: string,
  values: Partial<RuleValues>,
  base: Rules = RULE_SETS.kalah,
): Rules {
  const rules = withoutImplied({
    name,
    seeds: values.seeds ?? base.seeds,
    sowing: values.sowing ?? base.sowing,
    capture: values.capture ?? base.capture,
    extraMove: values['extra move'] ?? base.extraMove,
    leftovers: values.leftovers ?? base.leftovers,
    pie: values.pie ?? base.pie,
    majority: values.majority ?? base.majority,
    skipStores: values['skip stores'] ?? base.skipStores,
    skipFirstPit: values['skip first pit'] ?? base.skipFirstPit,
    feeding: values.feeding ?? base.feeding,
    ending: values.ending ?? base.ending,
  });
  return honestlyNamed(rules);
}

export function sameRules(a: Rules, b: Rules): boolean {
  return a.name === b.name && JSON.stringify(ruleEntries(a)) === JSON.stringify(ruleEntries(b));
}

/** Only rules that play like a built-in set keep its name. Seeds, pie and majority are free in any. */
export function honestlyNamed(rules: Rules): Rules {
  const letters = (text: string): string =>
    text
      .normalize('NFKC')
      .toLowerCase()
      .replace(/[^\p{L}\p{N}]/gu, '');
  const name = RULE_SET_NAMES.find((builtIn) => letters(builtIn) === letters(rules.name));
  if (!name) return rules;
  const { seeds, pie, majority } = rules;
  const builtIn = { ...RULE_SETS[name], seeds, pie, majority };
  return sameRules({ ...rules, name }, builtIn)
    ? builtIn
    : { ...rules, name: `${name} (house rules)` };
}

/** Why no game can start from these seeds, if none can. */
export function seedsProblem(seeds: Rules['seeds']): Phrase | undefined {
  if (typeof seeds === 'number') return undefined;
  const bare = SIDES.find((side) => total(seeds[side]) === 0);
  if (bare) return phrase('bare-row', { side: sideName(bare) });
  if (total([...seeds.south, ...seeds.north]) <= MAX_TOTAL_SEEDS) return undefined;
  return phrase('too-many-seeds', { most: MAX_TOTAL_SEEDS });
}

function readSeeds(text: string): Rules['seeds'] {
  const seeds = readAnySeeds(text);
  const problem = seedsProblem(seeds);
  if (problem) throw new GameError('impossible', problem);
  return seeds;
}

function readAnySeeds(text: string): Rules['seeds'] {
  if (/^\d+$/.test(text) && Number(text) >= MIN_SEEDS && Number(text) <= MAX_SEEDS)
    return Number(text);
  if (!text.includes('/')) {
    throw new GameError('syntax', phrase('bad-seeds', { min: MIN_SEEDS, max: MAX_SEEDS }));
  }
  return parseLayout(text.replace(/(\d)(?:\s*;\s*|\s+)(?=\d)/g, '$1,'));
}
