import * as z from 'zod/mini';
import type { HomeFolder } from '../../store/home-folder.ts';
import { readBytes } from './read.ts';

const FILE = 'last-board.json';

const lastBoard = z.object({
  version: z.literal(1),
  board: z.object({
    path: z.string(),
    vendorId: z.optional(z.string()),
    productId: z.optional(z.string()),
    serialNumber: z.optional(z.string()),
  }),
});

type LastBoard = z.infer<typeof lastBoard>['board'];

// This is only a hint for finding the port. If it cannot be read or written, the port is asked for.

export function readLastBoard(home: HomeFolder): LastBoard | undefined {
  try {
    return lastBoard.parse(JSON.parse(readBytes(home.pathOf(FILE)).toString())).board;
  } catch {
    return undefined;
  }
}

export function saveLastBoard(home: HomeFolder, board: LastBoard): void {
  if (JSON.stringify(board) === JSON.stringify(readLastBoard(home))) return;
  try {
    home.replace(FILE, `${JSON.stringify({ version: 1, board })}\n`);
  } catch {}
}
