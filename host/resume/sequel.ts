// Where a game that the board has played belongs among the host's records.

import { Failure } from '../base/errors.ts';
import type { SessionContext } from '../context/context.ts';
import type { BoardsGame } from '../eeprom/boards-games.ts';
import { keyOf, withKey } from '../eeprom/game-log.ts';
import type { Namesake } from '../eeprom/news.ts';
import { changesThrough, newsFor, startOfBoardsGame } from '../eeprom/news.ts';
import { decodeRules } from '../eeprom/stored-rules.ts';
import type { HomeJournal } from '../store/journal.ts';
import type { Change } from '../table/changes.ts';
import { applyChange } from '../table/changes.ts';
import { openGame, recast } from '../table/opening.ts';
import { wasPlayed } from '../table/record.ts';
import type { TableState } from '../table/table.ts';
import { seatsOf } from '../table/table.ts';

/** A saved game to go on with, or the opening of a new one, and what the board did from there. */
export interface Sequel {
  readonly game: BoardsGame;
  readonly from: string | TableState;
  readonly changes: readonly Change[];
  readonly state: TableState;
  /** The saved game that it has parted from. */
  readonly rival?: string;
}

/** Of a game that some host has taken, this one keeps only what carries on a record of its own. */
export function sequelsOf(
  games: readonly BoardsGame[],
  hostsGame: TableState,
  journal: HomeJournal,
  context: SessionContext,
): Sequel[] {
  const keys = new Set(games.map(({ opening }) => opening.key));
  const saved = keys.size > 0 ? [...journal.records((id) => keys.has(keyOf(id)))] : [];
  const hostIsAhead = !keys.has(keyOf(hostsGame.id));
  let previous = hostsGame;
  return games.flatMap((game) => {
    const { opening, moments, taken } = game;
    const namesakes = saved.filter(({ record }) => keyOf(record.state.id) === opening.key);
    const sequel = sequelOf(game, namesakes, previous, context);
    if (!sequel || (taken && typeof sequel.from !== 'string')) return [];
    const revision = moments.at(-1)?.revision ?? 0;
    if (
      taken &&
      isNews(sequel) &&
      namesakes.some(({ record }) => record.state.revision >= revision)
    )
      return [];
    const isHostsPast = hostIsAhead && (taken || opening.byHost) && !isNews(sequel);
    if (!isHostsPast) previous = sequel.state;
    return sequel;
  });
}

/**
 * A game that is none of its `namesakes` has the players of the `previous` one, and goes on with
 * their match. Nothing for a game that breaks its own rules, as only a damaged log can have it.
 */
function sequelOf(
  game: BoardsGame,
  namesakes: readonly Namesake[],
  previous: TableState,
  { platform, ruleSets }: SessionContext,
): Sequel | undefined {
  const { opening, moments } = game;
  const after = (from: TableState, changes: readonly Change[]): TableState =>
    changes.reduce((state, change) => applyChange(state, change).state, from);
  try {
    for (const namesake of namesakes) {
      const changes = newsFor(namesake.record, game);
      if (changes)
        return { game, from: namesake.id, changes, state: after(namesake.record.state, changes) };
    }

    const [rival] = namesakes;
    const model = rival?.record.state ?? previous;
    const rules = decodeRules(opening.rules, [model.game.rules, ...ruleSets.list()]);
    const seated = rival ? model.startSeats : seatsOf(model);
    const seats = {
      south: recast(seated.south, opening.kinds.south),
      north: recast(seated.north, opening.kinds.north),
    };
    const position = opening.first && startOfBoardsGame(opening, rules);
    const fresh = openGame({ rules, seats, first: model.first, position }, platform, previous);
    // Both ways of one game begin at the same score.
    const opened = rival ? { ...fresh, startSeats: seats } : fresh;
    // Every host must count revisions as the board does, for they tell which end has gone on.
    const revision = Math.max(0, (moments[0]?.revision ?? 0) - (moments[0]?.moves.length ?? 0));
    const from = { ...opened, id: withKey(opened.id, opening.key), revision, setAside: undefined };
    const changes = changesThrough([], moments);
    return {
      game,
      from,
      changes,
      state: after(from, changes),
      rival: rival && wasPlayed(model) ? rival.id : undefined,
    };
  } catch (error) {
    if (error instanceof Failure) return undefined;
    throw error;
  }
}

/** Whether it holds anything that the records lack. */
export function isNews({ from, changes, state, rival }: Sequel): boolean {
  if (typeof from === 'string') return changes.length > 0;
  return state.game.plies.length > 0 || rival !== undefined;
}
