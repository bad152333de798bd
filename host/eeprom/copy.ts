// What the board's copy of a game should be, and the entries that bring it there.

import { sameItems } from '../base/lists.ts';
import { EEPROM_LIMITS } from '../board/eeprom.ts';
import type { Pieces } from '../controls/settings.ts';
import { type Action, actionOf, RULE_SETS, startPosition, total } from '../engine/index.ts';
import { type Change, guestsOf, type TableState } from '../table/table.ts';
import { isExhibition } from '../table/takeback.ts';
import type { LoggedGame, LoggedMoment, LoggedOpening } from './game-log.ts';
import { encodeChange, encodeGame, farKey, keyOf, REVISIONS } from './game-log.ts';
import { boardCanPlay, encodeRules } from './stored-rules.ts';

/** How the host finds the board, beside what the board has stored. */
export interface CopyConditions {
  /** The board would press or light other hollows than the host does. */
  readonly miswired: boolean;
  readonly pieces: Pieces;
  readonly storedPieces: Pieces;
  /** The host's games are not all saved, so it must not mark the board's as taken. */
  readonly unsaved?: boolean;
}

export function loggedMomentOf({ revision, game }: TableState): LoggedMoment {
  return { revision: revision % REVISIONS, moves: game.plies.map(actionOf) };
}

export function sameLoggedMoment(a: LoggedMoment, b: LoggedMoment | undefined): boolean {
  return a.revision === b?.revision && sameItems(a.moves, b.moves);
}

/** The shortest way from one line of moves to another. */
export function changesBetween(from: readonly Action[], to: readonly Action[]): Change[] {
  const differs = from.findIndex((action, ply) => action !== to[ply]);
  const kept = differs < 0 ? from.length : differs;
  const plays = to.slice(kept).map((action): Change => ({ type: 'play', action }));
  return kept < from.length ? [{ type: 'undo', plies: from.length - kept }, ...plays] : plays;
}

/**
 * The entries to append to a log whose newest game is `copy`. There are none if that is right
 * already, and none in an exhibition, which would wear the EEPROM out.
 */
export function entriesToCopy(
  state: TableState,
  copy: LoggedGame | undefined,
  conditions: CopyConditions,
): number[] {
  if (isExhibition(state)) return [];
  const { opening, moment } = wantedCopy(state, conditions);
  const last = copy?.moments.at(-1);
  const spelt = (each: LoggedOpening): string => encodeGame(each, AT_THE_START).join();
  // A mark that is there already is no reason to write the game again.
  const found = copy && { ...copy.opening, byHost: copy.opening.byHost && !conditions.unsaved };
  if (found && last && !copy.cutShort && spelt(found) === spelt(opening)) {
    const changes = changesBetween(last.moves, moment.moves).map(encodeChange);
    const inStep = (last.revision + changes.length) % REVISIONS === moment.revision;
    const fits = changes.length === 0 || copy.entries + changes.length <= EEPROM_LIMITS.gameEntries;
    if (inStep && fits && changes.every((entry) => entry !== undefined)) return changes;
  }
  return encodeGame(opening, moment);
}

const AT_THE_START: LoggedMoment = { revision: 0, moves: [] };

function wantedCopy(
  state: TableState,
  { miswired, pieces, storedPieces, unsaved }: CopyConditions,
): { opening: LoggedOpening; moment: LoggedMoment } {
  const { rules, start, plies, position } = state.game;
  // Only the host that decides a game can take over the board's earlier ones.
  const label = {
    byHost: !state.here && !unsaved,
    pieces: pieces === storedPieces ? undefined : pieces,
  };
  const isBeyondBoard =
    !boardCanPlay(rules) ||
    total(start.seeds) > EEPROM_LIMITS.seeds ||
    plies.length > EEPROM_LIMITS.plies;
  if (
    miswired ||
    pieces === 'sensed' ||
    state.here ||
    guestsOf(state).length > 0 ||
    isBeyondBoard
  ) {
    const usual = {
      kinds: { south: 'human', north: 'human' },
      rules: encodeRules(RULE_SETS.kalah),
    } as const;
    return { opening: { ...label, ...usual, key: 0, needsHost: true }, moment: AT_THE_START };
  }
  const opening = {
    ...label,
    key: keyOf(state.id),
    needsHost: false,
    first: state.choosing ? undefined : (start.toMove ?? undefined),
    kinds: { south: state.startSeats.south.kind, north: state.startSeats.north.kind },
    rules: encodeRules(rules),
    start: sameItems(startPosition(rules).seeds, start.seeds) ? undefined : start.seeds,
  };
  if (!position.verdict) return { opening, moment: loggedMomentOf(state) };
  // The firmware knows no resignation and would play on, so the board is given the next game.
  const next = { ...opening, key: farKey(opening.key), first: undefined, start: undefined };
  return { opening: next, moment: AT_THE_START };
}
