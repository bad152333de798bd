// What a take-over could not get from a board.

import type { Phrase } from '../base/phrase.ts';
import { paragraph, phrase } from '../base/phrase.ts';
import type { EepromPart } from '../board/serial/board-eeprom.ts';
import type { BoardsGame } from '../eeprom/boards-games.ts';
import { hasWrapped, isDamaged, lastMark } from '../eeprom/boards-games.ts';
import { decodeGames, keyOf } from '../eeprom/game-log.ts';
import { boardCanPlay } from '../eeprom/stored-rules.ts';
import { wasPlayed } from '../table/record.ts';
import type { TableState } from '../table/table.ts';
import { isExhibition } from '../table/takeback.ts';
import type { Sequel } from './sequel.ts';
import { isNews } from './sequel.ts';

interface Found {
  readonly log: EepromPart;
  readonly games: readonly BoardsGame[];
  readonly sequels: readonly Sequel[];
  /** The game that was in play here when the board came. */
  readonly hostsGame: TableState;
}

export function describeMissing(found: Found): Phrase | undefined {
  const { log, games, sequels, hostsGame } = found;
  const damaged =
    isDamaged(log) ||
    games.some((game) => !game.taken && !sequels.some((sequel) => sequel.game === game));
  const isMarked = lastMark(log.bytes) !== undefined;
  // A long game is written afresh before its own moves overwrite its opening.
  const overwritten =
    hasWrapped(log.bytes) &&
    !isMarked &&
    games[0]?.opening.key !== keyOf(hostsGame.id) &&
    sequels.some(isNews);
  const gone = mayLackEnd(found);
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
export function mayLackEnd({ log, games, sequels, hostsGame }: Found): boolean {
  const { rules, position } = hostsGame.game;
  if (!position.toMove || !wasPlayed(hostsGame) || isExhibition(hostsGame)) return false;
  if (!boardCanPlay(rules) || decodeGames(log.bytes).at(-1)?.opening.needsHost) return false;
  if (games.some(({ opening }) => opening.key === keyOf(hostsGame.id))) return false;
  // From a game that this host wrote, the log has all that has happened since.
  const reachesBack = sequels.some(
    ({ game, from }) => game.opening.byHost && typeof from === 'string',
  );
  return isDamaged(log) || (hasWrapped(log.bytes) && !reachesBack);
}
