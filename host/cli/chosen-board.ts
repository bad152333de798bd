import { systemClock } from '../node/system-clock.ts';
import type { AttachedBoard, ChosenBoard } from '../session/board.ts';
import { attachBoard } from '../session/board.ts';
import { firmataLayoutFrom } from '../store/firmata-keys.ts';
import type { BoardKind, Settings } from '../store/settings-keys.ts';
import { boardFrom } from './board-setup.ts';
import type { Context } from './context.ts';
import type { BoardChoice, BoardFlags } from './flags.ts';
import { terminalHardware } from './hardware.ts';

/** The board that the flags name, or else the settings. */
export function attachChosenBoard(
  { lifetime, settings, kind, screen }: Context,
  flags: BoardChoice & BoardFlags,
  withBoard: boolean,
): Promise<AttachedBoard> {
  const { wiring, controls } = boardFrom(flags, settings, kind);
  // With no board there are no real seeds either, whatever the settings say of the usual one.
  const pieces = withBoard ? controls.pieces : (flags.pieces ?? 'lights');
  return attachBoard(
    withBoard ? choose(flags, settings, kind) : { type: 'none' },
    { wiring, controls: { ...controls, pieces } },
    { hardware: terminalHardware(screen), clock: systemClock, lifetime },
  );
}

function choose(flags: BoardChoice & BoardFlags, settings: Settings, kind: BoardKind): ChosenBoard {
  if (kind === 'simulator') return { type: 'simulator', flaws: flags.flaws };
  const path = flags.port ?? settings['board port'];
  const chip = flags.firmata ?? settings.firmata;
  return chip
    ? { type: 'firmata', layout: firmataLayoutFrom(chip, settings), path }
    : { type: 'serial', path };
}
