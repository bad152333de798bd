import type { Board, Color } from '../board/board.ts';
import { SerialBoard } from '../board/serial/serial-board.ts';
import { systemClock } from '../node/system-clock.ts';
import { firmataLayoutFrom } from '../store/firmata-keys.ts';
import type { EmulatedBoard } from '../web/parts.ts';
import { type BoardSetup, boardFrom } from './board-setup.ts';
import type { Context } from './context.ts';
import type { BoardChoice, BoardFlags } from './flags.ts';
import { serialConnector } from './serial-connector.ts';

/** A board, not yet started, and what stands behind it. */
export interface Rig extends BoardSetup {
  readonly board?: Board;
  /** The same board, if it runs our firmware. */
  readonly serial?: SerialBoard;
  /** What the LEDs really show, where that can be known. */
  pixels?(): readonly Color[];
  readonly emulated?: EmulatedBoard;
}

/** The emulator and johnny-five are slow to load, so each is loaded only for its own board. */
export async function openRig(
  context: Context,
  flags: BoardChoice & BoardFlags,
  withBoard: boolean,
): Promise<Rig> {
  const { lifetime, settings, kind, screen } = context;
  const setup = boardFrom(flags, settings, kind);
  const { wiring, controls } = setup;
  // With no board there are no real seeds either, whatever the settings say of the usual one.
  if (!withBoard) return { wiring, controls: { ...controls, pieces: flags.pieces ?? 'lights' } };
  if (kind === 'simulator')
    return (await import('./simulator-rig.ts')).simulatorRig(lifetime, setup, flags.flaws);

  const clock = systemClock;
  const connector = serialConnector(flags.port ?? settings['board port'], screen);
  const chip = flags.firmata ?? settings.firmata;
  if (!chip) {
    const serial = new SerialBoard({ connector, wiring, clock });
    return { ...setup, board: serial, serial };
  }
  const layout = firmataLayoutFrom(chip, settings);
  const { FirmataBoard } = await import('../board/firmata/firmata-board.ts');
  return {
    ...setup,
    board: new FirmataBoard({ connector, layout, polarity: wiring.polarity, clock }),
  };
}
