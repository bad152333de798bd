// Takes over the games that a board has played without this host.

import { reasonOf } from '../base/errors.ts';
import type { Phrase } from '../base/phrase.ts';
import { phrase, samePhrase } from '../base/phrase.ts';
import type { EepromPart } from '../board/serial/board-eeprom.ts';
import type { SerialBoard } from '../board/serial/serial-board.ts';
import type { SessionContext } from '../context/context.ts';
import { boardsGames } from '../eeprom/boards-games.ts';
import { replacing } from '../table/opening.ts';
import { guestsOf } from '../table/table.ts';
import { isExhibition, pliesToUndo } from '../table/takeback.ts';
import { rulesTitle } from '../words/rules.ts';
import type { LocalGame } from './local-game.ts';
import { describeMissing, mayLackEnd } from './missing-games.ts';
import { isNews, sequelsOf } from './sequel.ts';

interface Report {
  /** These call a game saved, so they wait until it is. */
  readonly notes: readonly Phrase[];
  readonly missing: Phrase | undefined;
}

/**
 * Every game with moves is saved, and the board's present one is played unless this host must not
 * leave its own.
 */
function takeOver(log: EepromPart, local: LocalGame, context: SessionContext): Report {
  const { table, journal } = local;
  const before = table.state;
  const games = boardsGames(log.bytes);
  const sequels = sequelsOf(games, before, journal, context);
  const notes: Phrase[] = [];
  const kept: string[] = [];
  const rivals: string[] = [];
  let state = before;
  for (const sequel of sequels) {
    const { game, from, changes, rival } = sequel;
    const isHere = from === journal.savedAs;
    const isPresent = game === games.at(-1) && !game.taken;

    // With nothing new in it, a game counts only if it was chosen at the board.
    const isChosen = isPresent && !isHere && !game.opening.byHost && !isExhibition(before);
    if (!isNews(sequel) && !isChosen) continue;

    const flag = isPresent ? local.flagAgainst(sequel.state) : undefined;
    const played = isHere || (isPresent && !flag && guestsOf(before).length === 0);
    if (!played && !isNews(sequel)) continue;
    const next = isHere
      ? { ...sequel.state, replaced: state.replaced }
      : replacing(sequel.state, state, journal.savedAs);
    const opened = typeof from === 'string' ? from : { ...from, replaced: next.replaced };
    const id = journal.extend(opened, changes, played);
    if (!id) continue;
    if (played) state = { ...next, away: before.away };
    if (game.taken) notes.push(phrase('board-game-elsewhere', { id }));
    else if (game.cutShort && next.game.position.toMove)
      notes.push(phrase('board-game-cut', { id, ply: next.game.plies.length }));
    else if (flag && !played) notes.push(phrase('board-game-flagged', { flag, id }));
    else if (!played) kept.push(id);
    if (rival) rivals.push(rival);
  }
  if (kept.length > 0) notes.unshift(phrase('board-game-kept', { count: kept.length, ids: kept }));
  notes.push(...rivals.map((id) => phrase('board-game-differs', { id })));
  const found = { log, games, sequels, hostsGame: before };
  if (state.id !== before.id && state.setAside && pliesToUndo(state) > 0) {
    // The update would promise that a take-back brings that game back, but there are moves in the way.
    const { setAside: id, ...begun } = state;
    const isTold = notes.some(({ values }) => values?.id === id) || mayLackEnd(found);
    if (!isTold) notes.push(phrase('board-game-displaces', { id }));
    state = begun;
  }
  // The table's update is the news of a take-over. The rest adds only what that leaves out.
  if (state !== before) table.jumpTo(state);
  const rules = rulesTitle(state.game.rules);
  if (!samePhrase(rules, rulesTitle(before.game.rules)))
    context.say(phrase('board-game-rules', { rules }));
  return { notes, missing: describeMissing(found) };
}

/**
 * From now on, each board that connects has its games taken over. The start's flags count only at
 * the first. `saved` is called whenever the disk has all of the connected board's games.
 */
export function takeOverFrom(
  board: SerialBoard,
  local: LocalGame,
  context: SessionContext,
  saved?: () => void,
): void {
  const { journal } = local;
  const { say } = context;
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
      const { notes, missing } = takeOver(log, { ...local, flagAgainst }, context);
      unsaid.push(...notes);
      announce();
      // Last, since a small screen keeps the last.
      if (missing) say(missing);
    } catch (error) {
      say(phrase('part-failed', { why: reasonOf(error) }));
    }
    flagAgainst = () => undefined;
  });
}
