// Takes over the games that a board has played without this host.

import { reasonOf } from '../base/errors.ts';
import { type Phrase, phrase, samePhrase } from '../base/phrase.ts';
import type { SerialBoard } from '../board/serial/serial-board.ts';
import { type BoardLog, decodeLog } from '../eeprom/board-log.ts';
import { replacing } from '../table/opening.ts';
import { guestsOf } from '../table/table.ts';
import { isExhibition, pliesToUndo } from '../table/takeback.ts';
import { rulesTitle } from '../words/rules.ts';
import { addsToRecords, incomingGames, type RecordParts } from './incoming-games.ts';
import type { LocalGame } from './local-game.ts';
import { describeMissing, mayHaveLostEnd } from './missing-games.ts';

interface TakeOverParts extends RecordParts {
  say(message: Phrase): void;
}

interface Report {
  /** These say that a game is saved, so they are held back until it is. */
  readonly notes: readonly Phrase[];
  readonly missing: Phrase | undefined;
}

/** Saves every game that has moves. The board's game in play becomes the host's, unless a flag or a guest forbids it. */
function takeOver(log: BoardLog, local: LocalGame, parts: TakeOverParts): Report {
  const { table, journal } = local;
  const before = table.state;
  const incoming = incomingGames(log.games, before, journal, parts);
  const notes: Phrase[] = [];
  const kept: string[] = [];
  const forked: string[] = [];
  let state = before;
  for (const entry of incoming) {
    const { game, from, changes, forkOf } = entry;
    const isCurrent = from === journal.savedAs;
    const isInPlayOnBoard = game === log.games.at(-1) && !game.taken;

    // A game with no new moves becomes the current one only if it was chosen at the board.
    const isChosen = isInPlayOnBoard && !isCurrent && !game.opening.byHost && !isExhibition(before);
    if (!addsToRecords(entry) && !isChosen) continue;

    const flag = isInPlayOnBoard ? local.flagAgainst(entry.state) : undefined;
    const becomesCurrent = isCurrent || (isInPlayOnBoard && !flag && guestsOf(before).length === 0);
    if (!becomesCurrent && !addsToRecords(entry)) continue;
    const next = isCurrent
      ? { ...entry.state, replaced: state.replaced }
      : replacing(entry.state, state, journal.savedAs);
    const opened = typeof from === 'string' ? from : { ...from, replaced: next.replaced };
    const id = journal.extend(opened, changes, becomesCurrent);
    if (!id) continue;
    if (becomesCurrent) state = { ...next, away: before.away };
    if (game.taken) notes.push(phrase('board-game-elsewhere', { id }));
    else if (game.cutShort && next.game.position.toMove)
      notes.push(phrase('board-game-cut', { id, ply: next.game.plies.length }));
    else if (flag && !becomesCurrent) notes.push(phrase('board-game-flagged', { flag, id }));
    else if (!becomesCurrent) kept.push(id);
    if (forkOf) forked.push(forkOf);
  }
  if (kept.length > 0) notes.unshift(phrase('board-game-kept', { count: kept.length, ids: kept }));
  notes.push(...forked.map((id) => phrase('board-game-differs', { id })));
  const reading = { log, incoming, hostsGame: before };
  if (state.id !== before.id && state.setAside && pliesToUndo(state) > 0) {
    // The update would promise that a take-back brings that game back, but there are moves in the way.
    const { setAside: id, ...begun } = state;
    const isTold = notes.some(({ values }) => values?.id === id) || mayHaveLostEnd(reading);
    if (!isTold) notes.push(phrase('board-game-displaces', { id }));
    state = begun;
  }
  // The table's update announces the take-over. The messages add only what it leaves out.
  if (state !== before) table.jumpTo(state);
  const rules = rulesTitle(state.game.rules);
  if (!samePhrase(rules, rulesTitle(before.game.rules)))
    parts.say(phrase('board-game-rules', { rules }));
  return { notes, missing: describeMissing(reading) };
}

/**
 * From now on, each board that connects has its games taken over. The start's flags count only at
 * the first. `saved` is called whenever the disk has all of the connected board's games.
 */
export function takeOverFrom(
  board: SerialBoard,
  local: LocalGame,
  parts: TakeOverParts,
  saved?: () => void,
): void {
  const { journal } = local;
  const { say } = parts;
  let { flagAgainst } = local;
  const unsaid: Phrase[] = [];
  let warned = false;
  const announce = (): void => {
    if (journal.status === 'failing' && unsaid.length > 0 && !warned) {
      warned = true;
      say(phrase('board-games-unsaved'));
    }
    if (journal.status !== 'saved') return;
    warned = false;
    for (const note of unsaid.splice(0)) say(note);
    if (board.eeprom) saved?.();
  };
  journal.progress.subscribe(announce);
  board.connections.subscribe(announce);
  board.readings.subscribe(({ log }) => {
    try {
      const { notes, missing } = takeOver(decodeLog(log), { ...local, flagAgainst }, parts);
      unsaid.push(...notes);
      announce();
      // This is said last, since a small screen shows only the latest message.
      if (missing) say(missing);
    } catch (error) {
      say(phrase('part-failed', { why: reasonOf(error) }));
    }
    flagAgainst = () => undefined;
  });
}
