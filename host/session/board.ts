import type { Simulator } from '../../sim/simulator.ts';
import type { Board, Color } from '../board/board.ts';
import type { Connector } from '../board/port.ts';
import { SerialBoard } from '../board/serial/serial-board.ts';
import type { SessionContext } from '../context/context.ts';
import type { BoardSetup } from '../features/setup/board-setup.ts';
import { boardFrom } from '../features/setup/board-setup.ts';
import { LiveSetup } from '../features/setup/live-setup.ts';
import { Emulation } from '../features/simulator/emulated-board.ts';
import { firmataLayoutFrom } from '../store/firmata-keys.ts';
import type { BoardOptions } from './options.ts';

/** A board, not yet started, and what stands behind it. */
export interface AttachedBoard extends BoardSetup {
  /** With our firmware, this has what replaces `wiring` and `controls` as each board connects. */
  readonly live?: LiveSetup;
  readonly board?: Board;
  /** The same board, if it runs our firmware. */
  readonly serial?: SerialBoard;
  /** The emulator, which is running already. */
  readonly simulator?: Simulator;
  readonly shownPixels?: () => readonly Color[];
  readonly emulated?: Emulation;
  /** Resolves once a host has read what the simulator last played alone. Missing if there is none. */
  readonly caughtUp?: Promise<void>;
  /** Tells the simulator that its games are saved, so that the next start need not wait for them. */
  markRead?(): void;
}

/** The lifetime stops the emulator. Starting and stopping the board itself is up to the caller. */
export async function attachBoard(
  options: BoardOptions,
  context: SessionContext,
): Promise<AttachedBoard> {
  const { platform, settings, written, lifetime } = context;
  const { hardware } = platform;
  const clock = (options.kind === 'simulator' && hardware.lightsClock) || platform.clock;
  const setup = boardFrom(options, written);
  if (!options.attached) return setup;
  if (hardware.board) return { ...setup, board: hardware.board };
  const live = new LiveSetup(options, context);
  lifetime.onEnd(() => live.stop());
  const driver = (connector: Connector): AttachedBoard & { serial: SerialBoard } => {
    const { wiring, controls } = live.current;
    const serial = new SerialBoard({
      connector,
      wiring,
      clock,
      splitLines: hardware.splitLines,
      echo: controls.pieces !== 'sensed',
      readsEeprom: true,
    });
    live.follow(serial);
    return { wiring, controls, live, board: serial, serial };
  };

  if (options.kind === 'simulator') {
    // The emulator is slow to load.
    const { startSimulator } = await import('../features/simulator/kept-simulator.ts');
    const { unread, ...kept } = startSimulator(options, live, context);
    const { simulator } = kept;
    const attached = driver(simulator.cable);
    const caughtUp = unread ? firstConnection(attached.serial) : undefined;
    const emulated = new Emulation(simulator, attached.serial, live, clock, unread);
    lifetime.onEnd(() => emulated.stop());
    return { ...attached, ...kept, emulated, caughtUp };
  }

  const connector = await hardware.serialConnector(options.port ?? settings['board port']);
  const chip = options.firmata ?? settings.firmata;
  if (!chip) return driver(connector);
  const layout = firmataLayoutFrom(chip, settings);
  return {
    ...setup,
    board: await hardware.firmataBoard({
      connector,
      layout,
      polarity: setup.wiring.polarity,
      clock,
    }),
  };
}

function firstConnection(board: Board): Promise<void> {
  return new Promise((resolve) =>
    board.connections.subscribe(({ state }) => state === 'connected' && resolve()),
  );
}
