import { phrase } from '../base/phrase.ts';
import { HomeJournal } from '../store/journal.ts';
import type { BoardKind } from '../store/settings-keys.ts';
import { LocalTable } from '../table/local-table.ts';
import { openGame } from '../table/opening.ts';
import { wasPlayed } from '../table/record.ts';
import type { TableState } from '../table/table.ts';
import { rulesTitle } from '../words/rules.ts';
import { contradiction, setupFrom } from './game-setup.ts';
import type { GameOptions } from './options.ts';
import type { Surroundings } from './surroundings.ts';

/** The table of the unfinished game if there is one that the options allow, or else of a new game. */
export function openTable(
  options: GameOptions,
  kind: BoardKind,
  { platform, settings, lifetime, say }: Surroundings,
): LocalTable {
  const setup = setupFrom(options, settings, platform);
  // A setup that cannot be played throws here, before anything that is kept has changed.
  openGame(setup, platform);

  const journal = new HomeJournal({ home: platform.home, kind, clock: platform.clock, say });
  lifetime.onEnd(() => journal.close());
  const { previous } = journal;
  if (previous?.game.position.toMove && !options.new) {
    const flag = contradiction(options, setup, previous);
    if (!flag) {
      const { rules, plies } = previous.game;
      say(phrase('resumed', { rules: rulesTitle(rules), moves: plies.length }));
      return new LocalTable(previous, platform, journal);
    }
    if (wasPlayed(previous)) say(phrase('flag-sets-aside', { flag, id: previous.id }));
  }
  const opened = openGame(setup, platform, previous);
  const state = options.new ? withoutScore(opened) : opened;
  journal.begin(state);
  return new LocalTable(state, platform, journal);
}

function withoutScore(state: TableState): TableState {
  const { south, north } = state.startSeats;
  return { ...state, startSeats: { south: { ...south, wins: 0 }, north: { ...north, wins: 0 } } };
}
