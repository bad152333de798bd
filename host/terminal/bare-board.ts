import { Alarm, type Clock } from '../base/clock.ts';
import type { Color } from '../board/board.ts';
import { ACROSS, drawBoard } from './board-picture.ts';
import { Canvas } from './canvas.ts';
import { wrap } from './columns.ts';
import { COLUMNS, ROWS, type Screen } from './screen.ts';
import { drawKeys, type KeyHelp, SIDE_COLORS } from './text.ts';

/** The keys of the 12 inputs. */
const PIT_KEYS = '123456asdfgh';
/** One key further along, each row's pit 6 is held, which points at its store. */
const HOLD_KEYS = new Map([
  ['7', 5],
  ['j', 11],
]);
const HOLD_MS = 900;
const FRAME_MS = 40;

export interface BareBoard {
  readonly pixels: readonly Color[];
  tap(input: number, ms?: number): void;
}

export const PIT_KEY_HELP: KeyHelp = [
  ['1-6', "South's pits"],
  ['a s d f g h', "North's pits 1-6"],
  ['7 j', 'hold pit 6'],
];

export function pressByKey(board: BareBoard, key: string): void {
  const held = HOLD_KEYS.get(key);
  if (held !== undefined) board.tap(held, HOLD_MS);
  else if (key.length === 1 && PIT_KEYS.includes(key)) board.tap(PIT_KEYS.indexOf(key));
}

/** Shows a board that knows no game, just its lights. Returns the way to stop. */
export function showBareBoard(
  screen: Screen,
  clock: Clock,
  board: BareBoard,
  notes: () => readonly string[],
  quit: () => void,
): () => void {
  const alarm = new Alarm(clock);
  const draw = (): void => {
    const canvas = new Canvas(COLUMNS, ROWS);
    canvas.write(2, 0, 'Sowlight: the emulated board', { bold: true, fg: SIDE_COLORS.south });
    drawBoard(canvas, { plan: ACROSS, left: 2, top: 2, pixels: board.pixels });
    notes()
      .flatMap((note) => wrap(note, COLUMNS - 4))
      .slice(-5)
      .forEach((line, row) => {
        canvas.write(2, ACROSS.height + 3 + row, line);
      });
    drawKeys(canvas, 2, ROWS - 1, [...PIT_KEY_HELP, ['q', 'quit']]);
    screen.show(canvas);
    alarm.set(FRAME_MS, draw);
  };
  screen.keys.subscribe((key) => {
    if (key === 'q') quit();
    else pressByKey(board, key);
  });
  screen.open();
  draw();
  return () => {
    alarm.clear();
    screen.close();
  };
}
