import { InputError } from '../base/errors.ts';
import { phrase } from '../base/phrase.ts';
import type { Rules, Side } from '../engine/index.ts';
import {
  formatPosition,
  hasOwnMajority,
  ruleEntries,
  SIDES,
  sameRules,
  sideName,
} from '../engine/index.ts';
import type { GameOptions, RuleOptions } from '../session/options.ts';
import type { ReadableFolder } from '../store/home-folder.ts';
import { builtInRules, loadRules } from '../store/rule-files.ts';
import { DEFAULT_SETTINGS } from '../store/settings.ts';
import type { Settings } from '../store/settings-keys.ts';
import { recast, TWO_HUMANS } from '../table/opening.ts';
import type { Player, Setup, TableState } from '../table/table.ts';
import { isLevel } from '../table/table.ts';
import type { Start } from './last-start.ts';

/** Where the names of rule files lead: those in the options, and those in the settings. */
export interface RuleFolders {
  readonly files: ReadableFolder;
  readonly home: ReadableFolder;
}

export const GAME_SETTINGS = [
  'rules',
  'seeds',
  'pie',
  'majority',
  'first',
  'south',
  'north',
  'south name',
  'north name',
] as const;

/** A new game as the options say, and otherwise as the settings do. */
export function setupFrom(options: GameOptions, settings: Settings, folders: RuleFolders): Setup {
  const { position, first = settings.first } = options;
  if (isSide(options.first) && position?.toMove && position.toMove !== options.first)
    throw new InputError(
      phrase('first-against-position', { first, side: sideName(position.toMove) }),
    );
  const player = (side: Side): Player => {
    const kind = options[side] ?? settings[side];
    return isLevel(kind)
      ? recast(TWO_HUMANS[side], kind)
      : { ...TWO_HUMANS[side], name: settings[`${side} name`], kind };
  };
  const seats = { south: player('south'), north: player('north') };
  return { rules: rulesFrom(options, settings, folders), seats, first, position };
}

/** The flags that describe a game, in the order in which they are held against a saved one. */
const GAME_FLAGS = [
  'seeds',
  'pie',
  'majority',
  'rules',
  'position',
  'first',
  'south',
  'north',
] as const;
type GameFlag = (typeof GAME_FLAGS)[number];

/** The flags and settings as they are now. Rules count by what they say, so that an edit to their file is noticed. */
export function startOf(
  options: GameOptions,
  settings: Settings,
  { files, home }: RuleFolders,
): Start {
  const { rules, position } = options;
  const spelt = (named: string | Rules, folder: ReadableFolder): string => {
    const set = typeof named === 'string' ? loadRules(named, folder) : named;
    return [set.name, ...Object.values(ruleEntries(set))].join('; ');
  };
  const flags = {
    ...Object.fromEntries(GAME_FLAGS.map((key) => [key, options[key]?.toString()])),
    rules: rules && spelt(rules, files),
    position: position && formatPosition(position),
  };
  const edited = GAME_SETTINGS.filter((key) => settings[key] !== DEFAULT_SETTINGS[key]);
  const given = Object.fromEntries(edited.map((key) => [key, String(settings[key])]));
  // Under a flag, the settings' rule file is not read, and need not be there.
  if (given.rules && !rules) given.rules = spelt(settings.rules, home);
  return { flags, settings: given };
}

/** The flags that are given now, and were not given just so the last time. */
export function changedFlags(now: Start, last: Start | undefined): GameFlag[] {
  return GAME_FLAGS.filter(
    (key) => now.flags[key] !== undefined && now.flags[key] !== last?.flags[key],
  );
}

/** The first of `flags` that asks for another game than the saved one. `setup` is made from the options. */
export function contradiction(
  options: GameOptions,
  setup: Setup,
  saved: TableState,
  flags: readonly GameFlag[] = GAME_FLAGS,
): string | undefined {
  const { rules, start } = saved.game;
  const players = Object.values(saved.startSeats);
  const kindOf = (side: Side): string | undefined =>
    players.find(({ number }) => number === TWO_HUMANS[side].number)?.kind;
  const agrees = {
    seeds: options.seeds === rules.seeds,
    pie: options.pie === rules.pie,
    majority: options.majority === rules.majority,
    rules: saysAll(options.rules) ? sameRules(setup.rules, rules) : setup.rules.name === rules.name,
    position: options.position && formatPosition(options.position) === formatPosition(start),
    first: isSide(options.first)
      ? options.first === start.toMove && !saved.choosing
      : options.first === 'random' || options.first === saved.first,
    south: options.south === kindOf('south'),
    north: options.north === kindOf('north'),
  };
  const name = flags.find((flag) => options[flag] !== undefined && !agrees[flag]);
  return name && `--${options[name] === false ? 'no-' : ''}${name}`;
}

function rulesFrom(options: RuleOptions, settings: Settings, { files, home }: RuleFolders): Rules {
  const { rules: wanted = loadRules(settings.rules, home) } = options;
  const rules = typeof wanted === 'string' ? loadRules(wanted, files) : wanted;
  const usual = saysAll(options.rules) ? rules : settings;
  return {
    ...rules,
    seeds: options.seeds ?? usual.seeds ?? rules.seeds,
    pie: options.pie ?? usual.pie ?? rules.pie,
    // The setting adds the option to the sets that lack it, and takes no rule away from Oware.
    majority:
      options.majority ?? (hasOwnMajority(rules) ? rules : usual).majority ?? rules.majority,
  };
}

/** A built-in name says nothing of seeds, pie or majority. Any other rules say everything. */
function saysAll(rules: RuleOptions['rules']): boolean {
  return typeof rules === 'string' ? !builtInRules(rules) : rules !== undefined;
}

function isSide(text: string | undefined): text is Side {
  return SIDES.some((side) => side === text);
}
