import { InputError } from '../base/errors.ts';
import { phrase } from '../base/phrase.ts';
import type { Rules, Side } from '../engine/index.ts';
import { formatPosition, SIDES, sameRules, sideName } from '../engine/index.ts';
import type { ReadableFolder } from '../store/home-folder.ts';
import { builtInRules, loadRules } from '../store/rule-files.ts';
import type { Settings } from '../store/settings-keys.ts';
import { recast, TWO_HUMANS } from '../table/opening.ts';
import type { Player, Setup, TableState } from '../table/table.ts';
import { isLevel } from '../table/table.ts';
import type { GameOptions, RuleOptions } from './options.ts';

/** Where the names of rule files lead: those in the options, and those in the settings. */
export interface RuleFolders {
  readonly files: ReadableFolder;
  readonly home: ReadableFolder;
}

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

/** The first option that asks for another game than the saved one, as a flag. `setup` is made from the options. */
export function contradiction(
  options: GameOptions,
  setup: Setup,
  saved: TableState,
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
  const names = Object.keys(agrees) as (keyof typeof agrees)[];
  const name = names.find((option) => options[option] !== undefined && !agrees[option]);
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
    majority: options.majority ?? usual.majority ?? rules.majority,
  };
}

/** A built-in name says nothing of seeds, pie or majority. Any other rules say everything. */
function saysAll(rules: RuleOptions['rules']): boolean {
  return typeof rules === 'string' ? !builtInRules(rules) : rules !== undefined;
}

function isSide(text: string | undefined): text is Side {
  return SIDES.some((side) => side === text);
}
