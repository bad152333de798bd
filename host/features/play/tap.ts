import { Failure } from '../../base/errors.ts';
import { phrase } from '../../base/phrase.ts';
import type { PlayArea } from '../../controls/play-area.ts';
import { type Hollow, seedsIn } from '../../engine/index.ts';
import type { BoardStatus } from '../../table/live-state.ts';
import { type Moment, playablePits, sameMoment } from '../../table/table.ts';

/**
 * A page's tap. Unlike a press at the board, it never plays a pit that was showing another count:
 * while a move is on its way, any tap but a sure move only skips to that move's end.
 */
export function tapPit(
  { controls, finger }: PlayArea,
  { hollow, showing, seen }: { hollow: Hollow; showing?: number; seen: Moment },
  board: BoardStatus,
): void {
  controls.wake();
  const {
    state,
    interaction: { activity },
  } = controls.scene;
  const behind = showing !== undefined && showing !== seedsIn(state.game.position.seeds, hollow);
  const press = finger();
  if (activity.type === 'sowing' && (behind || !playablePits(state).includes(hollow)))
    controls.acknowledge();
  else if (behind && activity.type === 'resting') throw new Failure(phrase('stale-page'));
  else if (!press) controls.tap(hollow, { via: 'app', seen });
  else if (board !== 'connected') throw new Failure(phrase('simulator-not-connected'));
  else press(() => (sameMoment(seen, controls.scene.state) ? hollow : undefined));
}
