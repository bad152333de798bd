import { Emitter } from '../base/emitter.ts';
import type { BoardInfo } from '../table/board-info.ts';
import type { AttachedBoard } from './board.ts';

/** `keep` is told of each new brightness. */
export function boardInfoOf(
  { board, live }: AttachedBoard,
  keep: (brightness: number) => void,
): BoardInfo {
  const changes = new Emitter();
  board?.connections.subscribe(() => changes.emit());
  live?.changes.subscribe(() => changes.emit());
  return {
    changes,
    get status() {
      return board?.connection.state ?? 'none';
    },
    get brightness() {
      return live?.current.wiring.brightness;
    },
    setBrightness(percent) {
      keep(percent);
      live?.setBrightness(percent);
    },
  };
}
