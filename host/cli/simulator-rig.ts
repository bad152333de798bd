import type { Flaws } from '../../sim/flaws.ts';
import { Simulator } from '../../sim/index.ts';
import { Alarm } from '../base/clock.ts';
import { inputOfLight } from '../board/board.ts';
import { SerialBoard } from '../board/serial/serial-board.ts';
import type { Wiring } from '../board/wiring.ts';
import type { Hollow } from '../engine/index.ts';
import { systemClock } from '../node/system-clock.ts';
import type { Lifetime } from '../session/lifetime.ts';
import type { BoardSetup } from './board-setup.ts';
import type { Rig } from './rig.ts';

const TAP_MS = 80;
/** Long enough for the last press to have become a move, so that the next is for the right side. */
const PAUSE_MS = 80;
const MAX_TYPED_AHEAD = 8;

/** The emulated board is built just as the host believes, unless it is given flaws. */
export function startSimulator(
  lifetime: Lifetime,
  wiring: Wiring,
  flaws: Flaws | undefined,
): Simulator {
  const built = flaws ? { pixelsPerHollow: wiring.pixelsPerHollow, ...flaws.wiring } : wiring;
  const simulator = new Simulator({ wiring: built, damage: flaws?.damage });
  lifetime.start(simulator);
  return simulator;
}

/** The emulated board behind the same serial driver as a physical one. */
export function simulatorRig(lifetime: Lifetime, setup: BoardSetup, flaws: Flaws | undefined): Rig {
  const {
    wiring,
    controls: { pieces, sensors },
  } = setup;
  const simulator = startSimulator(lifetime, wiring, flaws);
  const board = new SerialBoard({ connector: simulator.connector, wiring, clock: systemClock });

  const pressMs = TAP_MS + (pieces === 'sensed' ? sensors.dwellMs : 0);
  const waiting: (() => Hollow | undefined)[] = [];
  const busy = new Alarm(systemClock);
  const pressNext = (): void => {
    while (waiting.length > 0 && !busy.pending && board.connection.state === 'connected') {
      const hollow = waiting.shift()?.();
      const input = hollow === undefined ? undefined : inputOfLight(hollow);
      if (input === undefined) continue;
      simulator.tap(input, pressMs);
      busy.set(pressMs + PAUSE_MS, pressNext);
    }
  };
  board.connections.subscribe(pressNext);
  lifetime.onEnd(() => busy.clear());

  return {
    ...setup,
    board,
    serial: board,
    pixels: () => simulator.pixels,
    emulated: {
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
    },
  };
}
