// Makes a new game's setup from the flags, the settings and the last game.

import { InputError } from '../base/errors.ts';
import { phrase } from '../base/phrase.ts';
import type { Rules, Side } from '../engine/index.ts';
import {
  formatPosition,
  hasOwnMajority,
  opponent,
  SIDES,
  sameRules,
  seedsProblem,
  sideName,
} from '../engine/index.ts';
import type { ReadableFolder } from '../store/home-folder.ts';
import { builtInRules, loadRules } from '../store/rule-files.ts';
import type { Settings } from '../store/settings-keys.ts';
import { recast, TWO_HUMANS } from '../table/opening.ts';
import type { Player, Setup, TableState } from '../table/table.ts';
import { guestsOf, isLevel, seatsOf } from '../table/table.ts';
import { GAME_FLAGS, type GameOptions, type RuleOptions } from './game-options.ts';

/** Where the names of rule files lead: `files` for the options, and `home` for the settings. */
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
  const named = namedRules(options, settings, folders);
  const rules = adjusted(named, options, isWholeSet(options.rules) ? {} : settings);
  return { rules, seats, first, position };
}

/** The rule set that the options name, or else the settings, before `--seeds` and the like. */
export function namedRules(options: RuleOptions, settings: Settings, folders: RuleFolders): Rules {
  const { rules = loadRules(settings.rules, folders.home) } = options;
  return typeof rules === 'string' ? loadRules(rules, folders.files) : rules;
}

/**
 * `asked`, but with the `last` game's choices where the options and the `written` settings make none.
 * Under `--new`, only the players' names carry over.
 */
export function carryOver(
  asked: Setup,
  last: TableState,
  options: GameOptions,
  written: Partial<Settings>,
): Setup {
  const isChosen = (key: 'rules' | 'first' | Side): boolean =>
    Boolean(options.new || options[key] || written[key]);
  // A game that began from a position may have a layout that no game can start from.
  const keepsRules = !isChosen('rules') && !seedsProblem(last.game.rules.seeds);

  // The two kinds go together, or a computer that was asked for might meet one that was kept. A
  // guest needs a broker, which this start may not have.
  const keepsKinds = !SIDES.some(isChosen) && guestsOf(last).length === 0;
  const sat = seatsOf(last);
  const swapped = sat.south.number !== asked.seats.south.number;
  const player = (side: Side): Player => {
    const [wanted, earlier] = [asked.seats[side], sat[swapped ? opponent(side) : side]];
    const stays = wanted.kind === earlier.kind ? !written[`${side} name`] : keepsKinds;
    return stays ? earlier : wanted;
  };
  const [one, two] = [player('south'), player('north')];
  return {
    ...asked,
    rules: keepsRules ? adjusted(last.game.rules, options, written) : asked.rules,
    seats: swapped && keepsKinds ? { south: two, north: one } : { south: one, north: two },
    first: isChosen('first') ? asked.first : last.first,
  };
}

/** The first flag that asks for another game than the saved one. `setup` is made from the options. */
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
    rules: isWholeSet(options.rules)
      ? sameRules(setup.rules, rules)
      : setup.rules.name === rules.name,
    position: options.position && formatPosition(options.position) === formatPosition(start),
    first: isSide(options.first)
      ? options.first === start.toMove && !saved.choosing
      : options.first === 'random' || options.first === saved.first,
    south: options.south === kindOf('south'),
    north: options.north === kindOf('north'),
  };
  const name = GAME_FLAGS.find((flag) => options[flag] !== undefined && !agrees[flag]);
  return name && `--${options[name] === false ? 'no-' : ''}${name}`;
}

function adjusted(rules: Rules, options: RuleOptions, settings: Partial<Settings>): Rules {
  return {
    ...rules,
    seeds: options.seeds ?? settings.seeds ?? rules.seeds,
    pie: options.pie ?? settings.pie ?? rules.pie,
    // The setting adds the option to the sets that lack it, and takes no rule away from Oware.
    majority:
      options.majority ?? (hasOwnMajority(rules) ? rules : settings).majority ?? rules.majority,
  };
}

/** A built-in name leaves the seeds, the pie rule and the majority finish open. Any other rules fix them. */
function isWholeSet(rules: RuleOptions['rules']): boolean {
  return typeof rules === 'string' ? !builtInRules(rules) : rules !== undefined;
}

function isSide(text: string | undefined): text is Side {
  return SIDES.some((side) => side === text);
}
