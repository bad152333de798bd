import type { Phrase } from '../base/phrase.ts';
import { phrase } from '../base/phrase.ts';
import type { Controls } from '../controls/controls.ts';
import { shownTurn } from '../controls/shown.ts';
import { SIDES } from '../engine/index.ts';
import { isOwnRequest, openRequest } from '../table/rights.ts';
import { snapshotOf } from '../table/snapshot.ts';
import { playablePits, playsHere } from '../table/table.ts';
import { canUndo } from '../table/takeback.ts';
import { describeNext } from '../words/prompts.ts';
import { withStandIns } from '../words/stand-ins.ts';
import type { TableView } from './messages.ts';
import type { PageParts } from './parts.ts';

const BUTTONS = { undo: 'tool-undo', redo: 'tool-redo', new: 'new-game-label' } as const;

export function tableView(
  controls: Controls,
  { board, boardInfo, emulated, setupOffer, pupil }: PageParts,
  news: Phrase | undefined,
): TableView {
  const { scene } = controls;
  const { state, interaction, now } = scene;
  const alone = emulated?.alone;
  const here = SIDES.filter((side) => playsHere(state, side));
  const isAsking = isOwnRequest(state);
  const asked = here.length > 0 && !isAsking ? openRequest(state)?.command.type : undefined;
  const next = withStandIns(describeNext(scene), {
    ...(isAsking && { 'how-to-agree': 'awaits-agreement' }),
    ...(asked && {
      'how-to-agree': () => phrase('press-to-agree', { button: phrase(BUTTONS[asked]) }),
    }),
  });

  return {
    state: snapshotOf(state, boardInfo.status),
    interaction,
    now,
    here,
    asked,
    playable: playablePits(state),
    canUndo: canUndo(state),
    turn: { ...shownTurn(scene), ...(alone && { toMove: null }) },
    // A move is told once its seeds have landed.
    news: (!alone && interaction.activity.type !== 'sowing' && news) || null,
    prompt: alone ? phrase('board-alone', { alone }) : next,
    // Nobody is looking for a board that was put on the charger.
    connection: (!alone && board?.connection) || null,
    alone,
    setupNotice: setupOffer?.notice,
    teacherInReach: pupil?.connected,
    keyRefused: pupil?.keyRefused,
    brightness: boardInfo.brightness ?? null,
    pace: controls.pace,
  };
}
