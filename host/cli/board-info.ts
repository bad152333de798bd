import { Signal } from '../base/signal.ts';
import type { AttachedBoard } from '../session/board.ts';
import type { BoardInfo } from '../table/board-info.ts';
import type { Context } from './context.ts';

export function boardInfoOf(context: Context, { board, serial, wiring }: AttachedBoard): BoardInfo {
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
      context.keeper.keep({ [`${context.kind} brightness`]: brightness });
      changes.emit();
    },
  };
}
