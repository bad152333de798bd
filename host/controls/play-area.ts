import type { Color } from '../board/board.ts';
import type { Hollow } from '../engine/index.ts';
import type { Table } from '../table/table.ts';
import type { Controls } from './controls.ts';

/** Presses a pit with an emulated hand. Which one is asked when the hand is free. */
export type Finger = (hollow: () => Hollow | undefined) => void;

/** A table with its controls and its lights. Only one at a time has the board. */
export interface PlayArea {
  readonly table: Table;
  readonly controls: Controls;
  /** What its LEDs show: for certain while it has the simulator, and otherwise what they would be sent. */
  pixels(): readonly Color[];
  /** The way to press a pit's pin, while it has the simulator. */
  finger(): Finger | undefined;
}

/** A play area that has taken the board from the game. */
export interface BorrowedArea extends PlayArea {
  /** Stops its controls and lights too. */
  giveBack(): void;
}
