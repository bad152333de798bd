import { DEFAULT_WIRING } from '../../board/wiring.ts';
import { nodeHardware } from '../../node/hardware.ts';
import { offerOnPty } from '../../node/pty.ts';
import { systemClock } from '../../node/system-clock.ts';
import { attachBoard } from '../../session/board.ts';
import { showBareBoard } from '../../terminal/bare-board.ts';
import { boardFrom } from '../board-setup.ts';
import { attachChosenBoard } from '../chosen-board.ts';
import { type Context, runCommand } from '../context.ts';
import type { BoardFlags, GameFlags, MirrorFlags, OutputFlags } from '../flags.ts';
import { hostGame } from '../hosting.ts';

interface SimFlags extends BoardFlags, GameFlags, MirrorFlags, OutputFlags {
  readonly pty?: string;
}

export function sim(flags: SimFlags): Promise<void> {
  return runCommand('simulator', flags, async (context) => {
    if (flags.pty !== undefined) return offerBoard(context, flags.pty, flags);
    const attached = await attachChosenBoard(context, flags, true);
    return hostGame(
      context,
      flags,
      attached,
      flags.mqtt === undefined && typeof flags.web !== 'number',
    );
  });
}

async function offerBoard(
  { lifetime, settings, kind, screen }: Context,
  path: string,
  flags: SimFlags,
): Promise<void> {
  const { wiring, simulator } = await attachBoard(
    { type: 'simulator', flaws: flags.flaws },
    boardFrom(flags, settings, kind),
    { hardware: nodeHardware(), clock: systemClock, lifetime },
  );
  const offer = await offerOnPty(simulator.cable, path);
  lifetime.onEnd(() => offer.close());

  const { pixelsPerHollow, polarity } = wiring;
  const build = [
    pixelsPerHollow === DEFAULT_WIRING.pixelsPerHollow ? '' : ` --pixels ${pixelsPerHollow}`,
    polarity === DEFAULT_WIRING.polarity ? '' : ` --polarity ${polarity}`,
  ].join('');
  const commands = flags.flaws
    ? [`sowlight doctor --port ${path}`, `sowlight setup --port ${path}`]
    : [`sowlight play --port ${path}${build}`];
  const notes = [`The board is on ${path}. In another terminal, run:`, ...commands];
  if (screen)
    lifetime.onEnd(showBareBoard(screen, systemClock, simulator, () => notes, lifetime.end));
  else console.error(notes.join('\n'));
}
