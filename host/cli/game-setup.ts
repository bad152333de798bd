import { InputError } from '../base/errors.ts';
import {
  formatPosition,
  type Rules,
  SIDES,
  type Side,
  sameRules,
  sideName,
} from '../engine/index.ts';
import { workingFolder } from '../node/files/read.ts';
import type { ReadableFolder } from '../store/home-folder.ts';
import { builtInRules, loadRules } from '../store/rule-files.ts';
import { DEFAULT_SETTINGS } from '../store/settings.ts';
import type { Settings } from '../store/settings-keys.ts';
import { recast, TWO_HUMANS } from '../table/opening.ts';
import { isLevel, type Player, type Setup, type TableState } from '../table/table.ts';
import { english } from '../words/english.ts';
import type { GameFlags, RuleFlags } from './flags.ts';

/** A new game as the flags say, and otherwise as the settings in `home` do. */
export function setupFrom(
  flags: GameFlags,
  settings: Settings = DEFAULT_SETTINGS,
  home: ReadableFolder = workingFolder,
): Setup {
  const { position, first = settings.first } = flags;
  if (isSide(flags.first) && position?.toMove && position.toMove !== flags.first) {
    throw new InputError(
      `--first says ${first}, but the position has ${english(sideName(position.toMove))} to move. Leave out --first.`,
    );
  }
  const player = (side: Side): Player => {
    const kind = flags[side] ?? settings[side];
    return isLevel(kind)
      ? recast(TWO_HUMANS[side], kind)
      : { ...TWO_HUMANS[side], name: settings[`${side} name`], kind };
  };
  const seats = { south: player('south'), north: player('north') };
  return { rules: rulesFrom(flags, settings, home), seats, first, position };
}

/** The first flag that asks for another game than the saved one. `setup` is made from the flags. */
export function contradiction(
  flags: GameFlags,
  setup: Setup,
  saved: TableState,
): string | undefined {
  const { rules, start } = saved.game;
  const players = Object.values(saved.startSeats);
  const kindOf = (side: Side): string | undefined =>
    players.find(({ number }) => number === TWO_HUMANS[side].number)?.kind;
  const agrees = {
    seeds: flags.seeds === rules.seeds,
    pie: flags.pie === rules.pie,
    majority: flags.majority === rules.majority,
    // A built-in name says nothing of seeds, pie or majority. A file says everything.
    rules: builtInRules(flags.rules ?? '')
      ? setup.rules.name === rules.name
      : sameRules(setup.rules, rules),
    position: flags.position && formatPosition(flags.position) === formatPosition(start),
    first: isSide(flags.first)
      ? flags.first === start.toMove && !saved.choosing
      : flags.first === 'random' || flags.first === saved.first,
    south: flags.south === kindOf('south'),
    north: flags.north === kindOf('north'),
  };
  const names = Object.keys(agrees) as (keyof typeof agrees)[];
  const name = names.find((flag) => flags[flag] !== undefined && !agrees[flag]);
  return name && `--${flags[name] === false ? 'no-' : ''}${name}`;
}

function rulesFrom(flags: RuleFlags, settings: Settings, home: ReadableFolder): Rules {
  const rules =
    flags.rules === undefined
      ? loadRules(settings.rules, home)
      : loadRules(flags.rules, workingFolder);
  // A rule file given as a flag overrides the settings with all that it says.
  const usual = flags.rules === undefined || builtInRules(flags.rules) ? settings : rules;
  return {
    ...rules,
    seeds: flags.seeds ?? usual.seeds ?? rules.seeds,
    pie: flags.pie ?? usual.pie ?? rules.pie,
    majority: flags.majority ?? usual.majority ?? rules.majority,
  };
}

function isSide(text: string | undefined): text is Side {
  return SIDES.some((side) => side === text);
}
