import { attachChosenBoard } from '../chosen-board.ts';
import { runCommand } from '../context.ts';
import type { BoardChoice, BoardFlags, GameFlags, MirrorFlags, OutputFlags } from '../flags.ts';
import { hostGame } from '../hosting.ts';

interface PlayFlags extends BoardChoice, BoardFlags, GameFlags, MirrorFlags, OutputFlags {
  readonly board: boolean;
}

export function play(flags: PlayFlags): Promise<void> {
  return runCommand('board', flags, async (context) =>
    hostGame(context, flags, await attachChosenBoard(context, flags, flags.board), false),
  );
}
