// The game that a host opens when it does not resume one.

import type { Rules, Side } from '../engine/index.ts';
import { hasOwnMajority, opponent, SIDES, seedsProblem } from '../engine/index.ts';
import type { GameOptions } from '../session/options.ts';
import type { Player, Setup, TableState } from '../table/table.ts';
import { seatsOf } from '../table/table.ts';
import type { GAME_SETTINGS } from './game-setup.ts';
import { changedFlags } from './game-setup.ts';
import type { Start } from './last-start.ts';

type Choice = (typeof GAME_SETTINGS)[number];

/**
 * The last game's players and rules, but for what has been asked for since: by flags, unless they
 * are the last start's over again, or by an edit to the settings. `asked` is the game that flags
 * and settings alone would give, which is what `--new` means, apart from the names.
 */
export function nextSetup(
  asked: Setup,
  previous: TableState,
  options: GameOptions,
  now: Start,
  last: Start | undefined,
): Setup {
  const flagsAreNews = changedFlags(now, last).length > 0;
  const isAsked = (choice: Choice): boolean => {
    if (options.new && !choice.endsWith('name')) return true;
    return now.flags[choice] === undefined
      ? now.settings[choice] !== last?.settings[choice]
      : flagsAreNews;
  };
  const kept =
    isAsked('rules') || seedsProblem(previous.game.rules.seeds) ? asked.rules : previous.game.rules;
  const rule = <Key extends Choice & keyof Rules>(key: Key): Rules[Key] =>
    (isAsked(key) ? asked.rules : kept)[key];
  // Where the majority finish is part of either set, `asked` does not tell what the option says.
  const majority = (): boolean => {
    if (!isAsked('majority') || ![kept, asked.rules].some(hasOwnMajority)) return rule('majority');
    return options.majority ?? (hasOwnMajority(kept) || now.settings.majority === 'true');
  };
  const rules = {
    ...kept,
    seeds: rule('seeds'),
    pie: rule('pie'),
    majority: kept === asked.rules ? kept.majority : majority(),
  };

  // The two kinds go together, or a computer that was asked for might meet one that was kept. A
  // remote seat needs a broker, which this start may not have.
  const sat = seatsOf(previous);
  const reseated = SIDES.some((side) => isAsked(side) || sat[side].kind === 'remote');
  const crossed = sat.south.number !== asked.seats.south.number;
  const player = (side: Side): Player => {
    const [wanted, earlier] = [asked.seats[side], sat[crossed ? opponent(side) : side]];
    if (reseated && wanted.kind !== earlier.kind) return wanted;
    const renamed = isAsked(`${side} name`) && wanted.kind === earlier.kind;
    return renamed ? wanted : earlier;
  };
  const [one, two] = [player('south'), player('north')];
  const sidesNamed = reseated || SIDES.some((side) => options[side]);
  const seats = crossed && !sidesNamed ? { south: two, north: one } : { south: one, north: two };
  return {
    rules,
    seats,
    first: isAsked('first') ? asked.first : previous.first,
    position: asked.position,
  };
}
