import type { Phrase } from '../base/phrase.ts';
import type { Controls } from '../controls/controls.ts';
import { SIDES } from '../engine/index.ts';
import { winsOf } from '../table/opening.ts';
import { snapshotOf } from '../table/snapshot.ts';
import { playablePits, playsHere, seatsOf } from '../table/table.ts';
import { describeNext } from '../words/prompts.ts';
import type { TableView } from './messages.ts';
import type { PageParts } from './parts.ts';

export function tableView(
  controls: Controls,
  { board, boardInfo }: PageParts,
  news: Phrase | undefined,
): TableView {
  const { scene } = controls;
  const { state, interaction, now } = scene;
  const { south, north } = seatsOf(state);
  return {
    state: snapshotOf(state, boardInfo.status),
    interaction,
    now,
    here: SIDES.filter((side) => playsHere(state, side)),
    playable: playablePits(state),
    wins:
      state.first === 'alternate'
        ? { south: winsOf(state, south), north: winsOf(state, north) }
        : null,
    news: news ?? null,
    prompt: describeNext(scene),
    connection: board?.connection ?? null,
    brightness: boardInfo.brightness ?? null,
    pace: controls.pace,
  };
}
