// What the app needs of the rest of the host. The session fills these in.
import type { Source } from '../base/signal.ts';
import type { Board, Color } from '../board/board.ts';
import type { Health, Traffic } from '../board/serial/wire.ts';
import type { Controls } from '../controls/controls.ts';
import type { Hollow } from '../engine/index.ts';
import type { TableWall } from '../mqtt/wall.ts';
import type { SavedGames } from '../store/saved-games.ts';
import type { BoardInfo } from '../table/board-info.ts';
import type { Coach } from '../table/coach.ts';
import type { Table } from '../table/table.ts';

export interface EmulatedBoard {
  readonly plugged: boolean;
  /** Presses a pit's pin. Which one is asked when the finger is free. */
  finger(hollow: () => Hollow | undefined): void;
  unplug(): void;
  plug(): void;
  reset(): void;
}

export interface PageParts {
  readonly table: Table;
  readonly controls: Controls;
  readonly coach: Coach;
  readonly games: SavedGames;
  readonly board: Board | undefined;
  readonly boardInfo: BoardInfo;
  readonly link: { readonly traffic: Source<Traffic>; readonly health: Health } | undefined;
  readonly emulated: EmulatedBoard | undefined;
  /** Called when a page first wants the wall, since it subscribes to every table. */
  readonly wall: (() => TableWall) | undefined;
  pixels(): readonly Color[];
  setPace(percent: number): void;
}
