import { phrase } from '../base/phrase.ts';
import { HomeJournal } from '../store/journal.ts';
import { readLastStart, writeLastStart } from '../store/last-start.ts';
import type { BoardKind } from '../store/settings-keys.ts';
import { LocalTable } from '../table/local-table.ts';
import { canToss, openGame } from '../table/opening.ts';
import type { TableState } from '../table/table.ts';
import { rulesTitle } from '../words/rules.ts';
import { changedFlags, contradiction, setupFrom, startOf } from './game-setup.ts';
import { nextSetup } from './next-game.ts';
import type { GameOptions } from './options.ts';
import type { Surroundings } from './surroundings.ts';

/** The table of the unfinished game if there is one that the options allow, or else of a new game. */
export function openTable(
  options: GameOptions,
  kind: BoardKind,
  { platform, settings, ruleSets, lifetime, say }: Surroundings,
): LocalTable {
  const asked = setupFrom(options, settings, platform);
  // A setup that cannot be played throws here, before anything that is kept has changed.
  openGame(asked, platform);
  const now = startOf(options, settings, platform);

  const journal = new HomeJournal({ home: platform.home, kind, clock: platform.clock, say });
  lifetime.onEnd(() => journal.close());
  const { previous, host } = journal;
  const last = readLastStart(platform.home, host);
  const flag = options.new
    ? '--new'
    : previous && contradiction(options, asked, previous, changedFlags(now, last));
  if (previous?.game.position.toMove && !flag) {
    const { rules, plies } = previous.game;
    say(phrase('resumed', { rules: rulesTitle(rules), moves: plies.length }));
    // An edit to the settings is still news when a start next opens a game.
    writeLastStart(platform.home, host, { flags: now.flags, settings: last?.settings ?? {} });
    return new LocalTable(previous, platform, journal);
  }
  const setup = previous ? nextSetup(asked, previous, options, now, last) : asked;
  const opened = openGame(setup, platform, previous);
  const state = options.new ? withoutScore(opened) : opened;
  if (flag && state.setAside) say(phrase('flag-sets-aside', { flag, id: state.setAside }));
  if (setup.first === 'rps' && !canToss(setup.seats)) say(phrase('no-toss'));
  journal.begin(state);
  writeLastStart(platform.home, host, now);
  // A rule file's set is kept when it is first named, so that one which is deleted stays deleted.
  if ((now.flags.rules ?? now.settings.rules) !== (last?.flags.rules ?? last?.settings.rules))
    ruleSets.offer(asked.rules);
  return new LocalTable(state, platform, journal);
}

function withoutScore(state: TableState): TableState {
  const { south, north } = state.startSeats;
  return { ...state, startSeats: { south: { ...south, wins: 0 }, north: { ...north, wins: 0 } } };
}
