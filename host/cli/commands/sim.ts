import { offerPty } from '../../../sim/index.ts';
import { DEFAULT_WIRING } from '../../board/wiring.ts';
import { systemClock } from '../../node/system-clock.ts';
import { showBareBoard } from '../../terminal/bare-board.ts';
import { boardFrom } from '../board-setup.ts';
import { type Context, runCommand } from '../context.ts';
import type { BoardFlags, GameFlags, MirrorFlags, OutputFlags } from '../flags.ts';
import { hostGame } from '../hosting.ts';
import { openRig } from '../rig.ts';
import { startSimulator } from '../simulator-rig.ts';

interface SimFlags extends BoardFlags, GameFlags, MirrorFlags, OutputFlags {
  readonly pty?: string;
}

export function sim(flags: SimFlags): Promise<void> {
  return runCommand('simulator', flags, async (context) => {
    if (flags.pty !== undefined) return offerBoard(context, flags.pty, flags);
    const rig = await openRig(context, flags, true);
    return hostGame(context, flags, rig, flags.mqtt === undefined && typeof flags.web !== 'number');
  });
}

async function offerBoard(
  { lifetime, settings, kind, screen }: Context,
  path: string,
  flags: SimFlags,
): Promise<void> {
  const { wiring } = boardFrom(flags, settings, kind);
  const simulator = startSimulator(lifetime, wiring, flags.flaws);
  const offer = await offerPty(simulator, path);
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
