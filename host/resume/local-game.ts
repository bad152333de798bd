import { InputError } from '../base/errors.ts';
import { phrase } from '../base/phrase.ts';
import type { SessionContext } from '../context/context.ts';
import type { GameOptions } from '../session/options.ts';
import type { ReadableFolder } from '../store/home-folder.ts';
import { HomeJournal } from '../store/journal.ts';
import { loadRules } from '../store/rule-files.ts';
import { DEFAULT_SETTINGS } from '../store/settings.ts';
import type { HostKind } from '../store/settings-keys.ts';
import { LocalTable } from '../table/local-table.ts';
import { canToss, openGame, replacing } from '../table/opening.ts';
import type { TableState } from '../table/table.ts';
import { rulesTitle } from '../words/rules.ts';
import { changedFlags, contradiction, setupFrom, startOf } from './game-setup.ts';
import { readLastStart, writeLastStart } from './last-start.ts';
import { nextSetup } from './next-game.ts';

/** A table that this host decides, with its records. */
export interface LocalGame {
  readonly table: LocalTable;
  readonly journal: HomeJournal;
  /** The flag of this start that asks for another game than that one. */
  flagAgainst(game: TableState): string | undefined;
}

/** The table of the unfinished game if there is one that the options allow, or else of a new game. */
export function openTable(
  options: GameOptions,
  kind: HostKind,
  { platform, settings: written, ruleSets, lifetime, say }: SessionContext,
  { evenIfOver = false } = {},
): LocalGame {
  // An unfinished game has its own rules, so only a new one needs those that the settings name.
  const unusable = options.rules ? undefined : problemWithRules(written.rules, platform.home);
  const settings = unusable ? { ...written, rules: DEFAULT_SETTINGS.rules } : written;
  const asked = setupFrom(options, settings, platform);
  // A setup that cannot be played throws here, before anything that is kept has changed.
  openGame(asked, platform);
  const now = startOf(options, settings, platform);

  const { home, clock, storage } = platform;
  const journal = new HomeJournal({ home, kind, clock, storage, say });
  lifetime.onEnd(() => journal.close());
  const { previous, host } = journal;
  const last = readLastStart(home, host);
  const flagAgainst = (game: TableState | undefined): string | undefined =>
    options.new ? '--new' : game && contradiction(options, asked, game, changedFlags(now, last));
  const flag = flagAgainst(previous);
  const seated = (state: TableState): LocalGame => {
    const table = new LocalTable(state, platform, journal);
    return { table, journal, flagAgainst };
  };
  if (previous && (previous.game.position.toMove || evenIfOver) && !flag) {
    const { rules, plies } = previous.game;
    say(phrase('resumed', { rules: rulesTitle(rules), moves: plies.length }));
    if (unusable) say(phrase('settings-rules-unusable', { why: unusable.reason }));
    // An edit to the settings is still news when a start next opens a game.
    writeLastStart(home, host, { flags: now.flags, settings: last?.settings ?? {} });
    return seated(previous);
  }
  if (unusable) throw unusable;
  const setup = previous ? nextSetup(asked, previous, options, now, last) : asked;
  const fresh = openGame(setup, platform, previous);
  const opened = previous && fresh.setAside ? replacing(fresh, previous, journal.savedAs) : fresh;
  const state = options.new ? withoutScore(opened) : opened;
  if (flag && state.setAside) say(phrase('flag-sets-aside', { flag, id: state.setAside }));
  if (setup.first === 'rps' && !canToss(setup.seats)) say(phrase('no-toss'));
  journal.begin(state);
  writeLastStart(home, host, now);
  // A rule file's set is kept when it is first named, so that one which is deleted stays deleted.
  if ((now.flags.rules ?? now.settings.rules) !== (last?.flags.rules ?? last?.settings.rules))
    ruleSets.offer(asked.rules);
  return seated(state);
}

function problemWithRules(name: string, home: ReadableFolder): InputError | undefined {
  try {
    loadRules(name, home);
    return undefined;
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
}

function withoutScore(state: TableState): TableState {
  const { south, north } = state.startSeats;
  return { ...state, startSeats: { south: { ...south, wins: 0 }, north: { ...north, wins: 0 } } };
}
