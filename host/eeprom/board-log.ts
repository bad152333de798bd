// What a board's log says: the games that it still has, and the signs of those that it has lost.

import { EEPROM_LIMITS, LOG_ENTRY } from '../board/eeprom.ts';
import type { EepromPart } from '../board/serial/board-eeprom.ts';
import { decodeGames, type LoggedGame, REVISIONS } from './game-log.ts';

/** The gap in a full ring is two slots, or three after a power cut. */
const FULL_LOG = EEPROM_LIMITS.slots - 3;

/** One game on the board, through every time that it was written afresh. */
export interface GameOnBoard extends Pick<LoggedGame, 'opening' | 'moments' | 'cutShort'> {
  /** It lies before a host's mark, so some host has saved it. */
  readonly taken: boolean;
}

export interface BoardLog {
  /** In the order in which they were last played. */
  readonly games: readonly GameOnBoard[];
  /** The last that was written, even if it only stands in for a game that needs a host. */
  readonly newest: LoggedGame | undefined;
  /** Where the newest game that a host wrote begins. That host had saved every game before it. */
  readonly mark: number | undefined;
  /** Some of what no host has saved yet is unreadable. */
  readonly damaged: boolean;
  /** The ring has gone round, over its first games. */
  readonly wrapped: boolean;
}

export function decodeLog({ state, bytes }: EepromPart): BoardLog {
  const logged = decodeGames(bytes);
  const mark = logged.findLast(({ opening }) => opening.byHost)?.begin;
  return {
    games: joinRewrites(logged, mark),
    newest: logged.at(-1),
    mark,
    damaged: state === 'damaged' || bytes.includes(LOG_ENTRY.lost, mark),
    wrapped: bytes.length >= FULL_LOG || (bytes.length > 0 && bytes[0] !== LOG_ENTRY.begin),
  };
}

function joinRewrites(logged: readonly LoggedGame[], mark = 0): GameOnBoard[] {
  const games = new Map<number, GameOnBoard>();
  for (const { opening, moments, cutShort, begin } of logged) {
    if (opening.needsHost) continue;
    const earlier = games.get(opening.key)?.moments ?? [];
    // A host may have made changes in between that the board never saw.
    const changes = (moments[0]?.revision ?? 0) - (earlier.at(-1)?.revision ?? 0);
    const joins = !opening.byHost && (changes + REVISIONS) % REVISIONS <= 1;
    games.delete(opening.key);
    games.set(opening.key, {
      opening,
      moments: joins ? [...earlier, ...moments] : moments,
      cutShort,
      taken: begin < mark,
    });
  }
  return [...games.values()];
}
