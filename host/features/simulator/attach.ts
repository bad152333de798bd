import type { Simulator } from '../../../sim/simulator.ts';
import type { Board, Color } from '../../board/board.ts';
import { type DrivenBoard, driveFirmware, openLiveSetup } from '../../board-setup/attach.ts';
import type { BoardOptions } from '../../board-setup/board-options.ts';
import type { SessionContext } from '../../context/context.ts';
import { Emulation } from './emulated-board.ts';
import { startSimulator } from './kept-simulator.ts';

export interface SimulatedBoard extends DrivenBoard {
  /** The emulator, which is running already. */
  readonly simulator: Simulator;
  readonly emulated: Emulation;
  shownPixels(): readonly Color[];
  /** Resolves once a host has read what the simulator last played alone. Missing if there is none. */
  readonly caughtUp: Promise<void> | undefined;
  /** Tells the simulator that its games are saved, so that the next start need not wait for them. */
  markRead(): void;
}

/** The lifetime stops the emulator. Starting and stopping the board itself is up to the caller. */
export function attachSimulator(options: BoardOptions, context: SessionContext): SimulatedBoard {
  const { hardware } = context.platform;
  const clock = hardware.lightsClock ?? context.platform.clock;
  const live = openLiveSetup(options, context);
  const { unread, ...kept } = startSimulator(options, live, context);
  const driven = driveFirmware(kept.simulator.cable, live, hardware, clock);
  const caughtUp = unread ? firstConnection(driven.serial) : undefined;
  const emulated = new Emulation(kept.simulator, driven.serial, live, clock, unread);
  context.lifetime.onEnd(() => emulated.stop());
  return { ...driven, ...kept, emulated, caughtUp };
}

function firstConnection(board: Board): Promise<void> {
  return new Promise((resolve) =>
    board.connections.subscribe(({ state }) => state === 'connected' && resolve()),
  );
}
