import { systemClock } from '../node/system-clock.ts';
import type { Lifetime } from '../session/lifetime.ts';
import type { HomeFolder } from '../store/home-folder.ts';
import { HomeJournal } from '../store/journal.ts';
import type { BoardKind, Settings } from '../store/settings-keys.ts';
import { LocalTable } from '../table/local-table.ts';
import { type Chance, openGame } from '../table/opening.ts';
import { wasPlayed } from '../table/record.ts';
import type { TableState } from '../table/table.ts';
import { english } from '../words/english.ts';
import { rulesTitle } from '../words/rules.ts';
import type { GameFlags } from './flags.ts';
import { contradiction, setupFrom } from './game-setup.ts';

const CHANCE: Chance = { random: Math.random, date: () => new Date() };

export interface LocalGameOptions {
  readonly flags: GameFlags;
  readonly settings: Settings;
  readonly home: HomeFolder;
  readonly kind: BoardKind;
  say(message: string): void;
}

/** The table of the unfinished game if there is one that the flags allow, or else of a new game. */
export function openTable(
  lifetime: Pick<Lifetime, 'onEnd'>,
  { flags, settings, home, kind, say }: LocalGameOptions,
): LocalTable {
  const setup = setupFrom(flags, settings, home);
  // A setup that cannot be played throws here, before anything on disk has changed.
  openGame(setup, CHANCE);

  const journal = new HomeJournal({
    home,
    kind,
    clock: systemClock,
    say: (message) => say(english(message)),
  });
  lifetime.onEnd(() => journal.close());
  const { previous } = journal;
  if (previous?.game.position.toMove && !flags.new) {
    const flag = contradiction(flags, setup, previous);
    if (!flag) {
      say(tellResumed(previous));
      return new LocalTable(previous, CHANCE, journal);
    }
    if (wasPlayed(previous))
      say(`${flag} asks for a new game. The unfinished one is kept as ${previous.id}.`);
  }
  const opened = openGame(setup, CHANCE, previous);
  const state = flags.new ? withoutScore(opened) : opened;
  journal.begin(state);
  return new LocalTable(state, CHANCE, journal);
}

function tellResumed({ game }: TableState): string {
  const { length } = game.plies;
  const moment = length === 0 ? 'at its start' : `after move ${length}`;
  return `Resumed the last game (${english(rulesTitle(game.rules))}) ${moment}. --new starts another.`;
}

function withoutScore(state: TableState): TableState {
  const { south, north } = state.startSeats;
  return { ...state, startSeats: { south: { ...south, wins: 0 }, north: { ...north, wins: 0 } } };
}
