// Makes a board's driver. Starting and stopping the board is up to the caller.
import type { Clock } from '../base/clock.ts';
import type { Board } from '../board/board.ts';
import type { Connector } from '../board/port.ts';
import { SerialBoard } from '../board/serial/serial-board.ts';
import type { SessionContext } from '../context/context.ts';
import type { Hardware } from '../context/hardware.ts';
import { firmataLayoutFrom } from '../store/firmata-keys.ts';
import type { BoardOptions } from './board-options.ts';
import { type BoardSetup, boardFrom } from './board-setup.ts';
import { LiveSetup } from './live-setup.ts';
import { retireCopiedLines } from './retired-lines.ts';

export interface DrivenBoard extends BoardSetup {
  readonly board?: Board;
  /** The same board, if it runs our firmware. */
  readonly serial?: SerialBoard;
  /** With our firmware, this has what replaces `wiring` and `controls` as each board connects. */
  readonly live?: LiveSetup;
}

export async function attachPhysicalBoard(
  options: BoardOptions,
  context: SessionContext,
): Promise<DrivenBoard> {
  const { settings, written } = context;
  const { hardware, clock } = context.platform;
  const connector = await hardware.serialConnector(options.port ?? settings['board port']);
  const chip = options.firmata ?? settings.firmata;
  if (!chip) return driveFirmware(connector, openLiveSetup(options, context), hardware, clock);
  const setup = boardFrom(options, written);
  const layout = firmataLayoutFrom(chip, settings);
  const { polarity } = setup.wiring;
  return { ...setup, board: await hardware.firmataBoard({ connector, layout, polarity, clock }) };
}

export function openLiveSetup(options: BoardOptions, context: SessionContext): LiveSetup {
  const { home, hidesSettings } = context.platform;
  const lines = Object.entries(retireCopiedLines(home, options.kind, context.written));
  // Settings that the user cannot read or edit must not decide how a physical board is driven.
  const counted = lines.filter(([key]) => !hidesSettings || !/^board (?!brightness)/.test(key));
  const live = new LiveSetup(options, Object.fromEntries(counted), context);
  context.lifetime.onEnd(() => live.stop());
  return live;
}

/** For a board with Sowlight's own firmware, physical or simulated. */
export function driveFirmware(
  connector: Connector,
  live: LiveSetup,
  { splitLines }: Pick<Hardware, 'splitLines'>,
  clock: Clock,
): Required<DrivenBoard> {
  const { wiring, controls } = live.current;
  const echo = controls.pieces !== 'sensed';
  const serial = new SerialBoard({ connector, wiring, clock, splitLines, echo, readsEeprom: true });
  live.follow(serial);
  return { wiring, controls, live, board: serial, serial };
}
