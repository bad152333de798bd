import type { Simulator } from '../../sim/simulator.ts';
import type { Clock } from '../base/clock.ts';
import { Alarm } from '../base/clock.ts';
import type { Board } from '../board/board.ts';
import { inputOfLight } from '../board/board.ts';
import type { ControlSettings } from '../controls/settings.ts';
import type { Hollow } from '../engine/index.ts';
import type { EmulatedBoard } from '../web/parts.ts';

const TAP_MS = 80;
/** Long enough for the last press to have become a move, so that the next is for the right side. */
const PAUSE_MS = 80;
const MAX_TYPED_AHEAD = 8;

/** What a screen can do to the emulated board. Its finger waits until `board` is connected. */
export function emulatedBoard(
  simulator: Simulator,
  board: Board,
  { pieces, sensors }: ControlSettings,
  clock: Clock,
): EmulatedBoard & { stop(): void } {
  const pressMs = TAP_MS + (pieces === 'sensed' ? sensors.dwellMs : 0);
  const waiting: (() => Hollow | undefined)[] = [];
  const busy = new Alarm(clock);
  const pressNext = (): void => {
    while (waiting.length > 0 && !busy.pending && board.connection.state === 'connected') {
      const hollow = waiting.shift()?.();
      const input = hollow === undefined ? undefined : inputOfLight(hollow);
      if (input === undefined) continue;
      simulator.tap(input, pressMs);
      restUntil(simulator.elapsedMs + pressMs + PAUSE_MS);
    }
  };
  // By the board's time, which falls behind the clock when this computer stalls.
  const restUntil = (boardMs: number): void => {
    const leftMs = boardMs - simulator.elapsedMs;
    if (leftMs > 0) busy.set(Math.ceil(leftMs), () => restUntil(boardMs));
    else pressNext();
  };
  board.connections.subscribe(pressNext);

  return {
    get plugged() {
      return simulator.plugged;
    },
    finger(hollow) {
      if (waiting.length < MAX_TYPED_AHEAD) waiting.push(hollow);
      pressNext();
    },
    unplug: () => simulator.unplug(),
    plug: () => simulator.plug(),
    reset: () => simulator.reset(),
    stop: () => busy.clear(),
  };
}
