import { attachPhysicalBoard, type DrivenBoard } from '../board-setup/attach.ts';
import type { BoardOptions } from '../board-setup/board-options.ts';
import { boardFrom, checkFlags } from '../board-setup/board-setup.ts';
import type { SessionContext } from '../context/context.ts';
import type { SimulatedBoard } from '../features/simulator/attach.ts';

/** A board of any kind, not yet started, and the simulator if it is one. */
export type AttachedBoard = DrivenBoard & Partial<SimulatedBoard>;

export async function attachBoard(
  options: BoardOptions,
  context: SessionContext,
): Promise<AttachedBoard> {
  checkFlags(options, context.written);
  const setup = boardFrom(options, context.written);
  const { board } = context.platform.hardware;
  if (!options.attached) return setup;
  if (board) return { ...setup, board };
  if (options.kind !== 'simulator') return attachPhysicalBoard(options, context);
  // The emulator is slow to load.
  return (await import('../features/simulator/attach.ts')).attachSimulator(options, context);
}
