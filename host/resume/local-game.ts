// Opens the game that a host starts with: the unfinished one, or a new one.

import type { Clock } from '../base/clock.ts';
import { InputError } from '../base/errors.ts';
import type { Lifetime } from '../base/lifetime.ts';
import { type Phrase, phrase } from '../base/phrase.ts';
import type { HomeFolder, ReadableFolder } from '../store/home-folder.ts';
import { loadRules } from '../store/rule-files.ts';
import type { RuleSets } from '../store/rule-sets.ts';
import type { Saving } from '../store/saving.ts';
import { DEFAULT_SETTINGS } from '../store/settings.ts';
import type { HostKind, Settings } from '../store/settings-keys.ts';
import { LocalTable } from '../table/local-table.ts';
import { type Chance, canToss, openGame, replacing } from '../table/opening.ts';
import type { TableState } from '../table/table.ts';
import { rulesTitle } from '../words/rules.ts';
import type { GameOptions } from './game-options.ts';
import { carryOver, contradiction, namedRules, setupFrom } from './game-setup.ts';
import { HomeJournal } from './journal.ts';
import { readLastStart, sameFlags, sameNamedRules, startOf, writeLastStart } from './last-start.ts';

interface OpeningParts {
  readonly platform: Chance & {
    readonly clock: Clock;
    readonly home: HomeFolder;
    readonly files: ReadableFolder;
    readonly storage?: Saving;
  };
  readonly settings: Settings;
  /** The settings that are in the file. Only these outrank the last game. */
  readonly written: Partial<Settings>;
  readonly ruleSets: Pick<RuleSets, 'tryKeep'>;
  readonly lifetime: Lifetime;
  say(message: Phrase): void;
}

/** A table that this host decides, with its records. */
export interface LocalGame {
  readonly table: LocalTable;
  readonly journal: HomeJournal;
  /** The flag of this start that asks for another game than `game`, if any does. */
  flagAgainst(game: TableState): string | undefined;
}

export function openTable(
  options: GameOptions,
  kind: HostKind,
  { platform, settings: inForce, written, ruleSets, lifetime, say }: OpeningParts,
  { evenIfOver = false } = {},
): LocalGame {
  const { home, clock, storage } = platform;
  // An unfinished game has its own rules, so only a new one needs those that the settings name.
  const unusable = options.rules ? undefined : problemWithRules(inForce.rules, home);
  const settings = unusable ? { ...inForce, rules: DEFAULT_SETTINGS.rules } : inForce;
  const asked = setupFrom(options, settings, platform);
  // A setup that cannot be played throws here, before any file has changed.
  openGame(asked, platform);

  const journal = new HomeJournal({ home, kind, clock, storage, say });
  lifetime.onEnd(() => journal.close());
  const { previous, host } = journal;
  const start = startOf(options, namedRules(options, settings, platform));
  const lastStart = readLastStart(home, host);
  const flagAgainst = (game: TableState): string | undefined => {
    if (options.new) return '--new';
    return sameFlags(start, lastStart) ? undefined : contradiction(options, asked, game);
  };
  const flag = previous && flagAgainst(previous);

  let state: TableState;
  if (previous && (previous.game.position.toMove || evenIfOver) && !flag) {
    state = previous;
    say(phrase('resumed', { rules: rulesTitle(state.game.rules), moves: state.game.plies.length }));
    if (unusable) say(phrase('settings-rules-unusable', { why: unusable.reason }));
  } else {
    if (unusable) throw unusable;
    const setup = previous ? carryOver(asked, previous, options, written) : asked;
    state = openGame(setup, platform, previous);
    if (previous && state.setAside) state = replacing(state, previous, journal.savedAs);
    if (options.new) state = withoutScore(state);
    if (flag && state.setAside) say(phrase('flag-sets-aside', { flag, id: state.setAside }));
    if (setup.first === 'rps' && !canToss(setup.seats)) say(phrase('no-toss'));
    journal.begin(state);
  }
  writeLastStart(home, host, start);
  // A rule file's set is kept only when it is first named, so that a deleted set stays deleted.
  if (!sameNamedRules(start, lastStart)) ruleSets.tryKeep(asked.rules);
  return { table: new LocalTable(state, platform, journal), journal, flagAgainst };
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
