// Takes over the games that a board has played without this host.

import { reasonOf } from '../base/errors.ts';
import type { Phrase } from '../base/phrase.ts';
import { phrase, samePhrase } from '../base/phrase.ts';
import type { SerialBoard } from '../board/serial/serial-board.ts';
import { gamesToTakeOver } from '../eeprom/news.ts';
import { replacing } from '../table/opening.ts';
import { guestsOf } from '../table/table.ts';
import { isExhibition, pliesToUndo } from '../table/takeback.ts';
import { rulesTitle } from '../words/rules.ts';
import type { LocalGame } from './local-game.ts';
import { isNews, sequelOf } from './sequel.ts';
import type { Surroundings } from './surroundings.ts';

/** Every game with moves is saved, and the board's present one is played unless this host must not leave its own. */
function takeOver(entries: readonly number[], local: LocalGame, surroundings: Surroundings): void {
  const { table, journal } = local;
  const before = table.state;
  const games = gamesToTakeOver(entries);
  const notes: Phrase[] = [];
  const rivals: string[] = [];
  let state = before;
  for (const game of games) {
    const sequel = sequelOf(game, state, journal, surroundings);
    if (!sequel) continue;
    const { from, changes, rival } = sequel;
    const isHere = from === journal.savedAs;
    const isPresent = game === games.at(-1);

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
    else
      notes.push(
        flag ? phrase('board-game-flagged', { flag, id }) : phrase('board-game-kept', { id }),
      );
    if (rival) rivals.push(rival);
  }
  notes.push(...rivals.map((id) => phrase('board-game-differs', { id })));
  if (state.id !== before.id && state.setAside && pliesToUndo(state) > 0) {
    // The update would promise that a take-back brings that game back, but there are moves in the way.
    const { setAside: id, ...begun } = state;
    if (!rivals.includes(id)) notes.push(phrase('board-game-displaces', { id }));
    state = begun;
  }
  // The table's update is the news of a take-over. The notes add only what that leaves out.
  if (state !== before) table.jumpTo(state);
  const rules = rulesTitle(state.game.rules);
  if (!samePhrase(rules, rulesTitle(before.game.rules)))
    notes.unshift(phrase('board-game-rules', { rules }));
  for (const note of notes) surroundings.say(note);
}

/** From now on, each board that connects has its games taken over. The start's flags count only at the first. */
export function takeOverFrom(
  board: SerialBoard,
  local: LocalGame,
  surroundings: Surroundings,
): void {
  let { flagAgainst } = local;
  board.readings.subscribe(({ log }) => {
    try {
      takeOver(log.bytes, { ...local, flagAgainst }, surroundings);
    } catch (error) {
      surroundings.say(phrase('part-failed', { why: reasonOf(error) }));
    }
    flagAgainst = () => undefined;
  });
}
