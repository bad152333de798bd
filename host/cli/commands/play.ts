import { runCommand } from '../context.ts';
import type { BoardFlags, GameFlags, MirrorFlags, OutputFlags } from '../flags.ts';
import { appOptions, boardOptions, hostOptions } from '../options.ts';
import { runSession } from '../run-session.ts';

interface PlayFlags extends BoardFlags, GameFlags, MirrorFlags, OutputFlags {
  readonly board: boolean;
}

export function playOnBoard(flags: PlayFlags): Promise<void> {
  const options = hostOptions(flags, boardOptions(flags, flags.board));
  return runCommand(flags, (context) => runSession(context, options, { app: appOptions(flags) }));
}
