// Says which games a board has lost, or may have.

import { type Phrase, paragraph, phrase } from '../base/phrase.ts';
import type { BoardLog } from '../eeprom/board-log.ts';
import { keyOf } from '../eeprom/game-log.ts';
import { boardCanPlay } from '../eeprom/stored-rules.ts';
import { wasPlayed } from '../table/record.ts';
import type { TableState } from '../table/table.ts';
import { isExhibition } from '../table/takeback.ts';
import { addsToRecords, type IncomingGame } from './incoming-games.ts';

/** A board's log, and what the host has made of it. */
interface Reading {
  readonly log: BoardLog;
  readonly incoming: readonly IncomingGame[];
  /** The game that was in play here when the board came. */
  readonly hostsGame: TableState;
}

export function describeMissing(reading: Reading): Phrase | undefined {
  const { log, incoming, hostsGame } = reading;
  const damaged =
    log.damaged ||
    log.games.some((game) => !game.taken && !incoming.some((each) => each.game === game));
  const isMarked = log.mark !== undefined;
  // A long game is written afresh before its own moves overwrite its opening.
  const overwritten =
    log.wrapped &&
    !isMarked &&
    log.games[0]?.opening.key !== keyOf(hostsGame.id) &&
    incoming.some(addsToRecords);
  const gone = mayHaveLostEnd(reading);
  const losses = [
    damaged && phrase('board-log-damaged'),
    overwritten && phrase('board-games-overwritten'),
    gone && phrase('board-game-gone', { id: hostsGame.id }),
    gone && !damaged && isMarked && phrase('board-was-elsewhere'),
  ].filter((loss) => loss !== false);
  if (losses.length === 0) return undefined;
  return paragraph(...losses, hostsGame.first === 'alternate' && phrase('board-match-partial'));
}

/** Whether the host's unfinished game may have gone on in a part of the log that is no longer there. */
export function mayHaveLostEnd({ log, incoming, hostsGame }: Reading): boolean {
  const { rules, position } = hostsGame.game;
  if (!position.toMove || !wasPlayed(hostsGame) || isExhibition(hostsGame)) return false;
  if (!boardCanPlay(rules) || log.newest?.opening.needsHost) return false;
  if (log.games.some(({ opening }) => opening.key === keyOf(hostsGame.id))) return false;
  // From a game that this host wrote, the log has all that has happened since.
  const reachesBack = incoming.some(
    ({ game, from }) => game.opening.byHost && typeof from === 'string',
  );
  return log.damaged || (log.wrapped && !reachesBack);
}
