import { Emitter } from '../base/emitter.ts';
import type { BoardInfo } from '../table/board-info.ts';
import type { AttachedBoard } from './board.ts';

export function boardInfoOf({ board, live }: AttachedBoard): BoardInfo {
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
      live?.setBrightness(percent);
    },
  };
}
