import { Signal } from '../base/signal.ts';
import type { BoardInfo } from '../table/board-info.ts';
import type { AttachedBoard } from './board.ts';

/** `keep` is told of each new brightness. */
export function boardInfoOf(
  { board, serial, wiring }: AttachedBoard,
  keep: (brightness: number) => void,
): BoardInfo {
  const changes = new Signal();
  let { brightness } = wiring;
  board?.connections.subscribe(() => changes.emit());
  return {
    changes,
    get status() {
      return board?.connection.state ?? 'none';
    },
    get brightness() {
      return serial && brightness;
    },
    setBrightness(percent) {
      brightness = percent;
      serial?.configure({ ...wiring, brightness });
      keep(brightness);
      changes.emit();
    },
  };
}
