// What the app needs of the rest of the host. The session fills these in.
import type { Source } from '../base/signal.ts';
import type { Board } from '../board/board.ts';
import type { Health, Traffic } from '../board/serial/wire.ts';
import type { Charger } from '../controls/charger.ts';
import type { Finger, PlayArea } from '../controls/play-area.ts';
import type { Pupil } from '../features/classroom/pupil.ts';
import type { Teacher } from '../features/classroom/teacher.ts';
import type { GameShelf } from '../features/games/game-shelf.ts';
import type { InventionKeeper } from '../features/invent/invention.ts';
import type { InviteSource } from '../features/invites/invites.ts';
import type { Course } from '../features/lesson/course.ts';
import type { TableWall } from '../features/wall/wall.ts';
import type { RuleSets } from '../store/rule-sets.ts';
import type { BoardInfo } from '../table/board-info.ts';
import type { Coach } from '../table/coach.ts';
import type { SetupOffer } from '../table/setup-offer.ts';

export interface EmulatedBoard extends Charger {
  readonly plugged: boolean;
  readonly finger: Finger;
  unplug(): void;
  reset(): void;
}

export interface Teaching {
  readonly teacher: Teacher;
  /** The pupils' link. */
  link(): string;
  renewLink(): void;
}

export interface PageParts extends PlayArea {
  readonly course: Course;
  readonly coach: Coach;
  readonly games: GameShelf;
  readonly ruleSets: RuleSets;
  readonly inventions: InventionKeeper;
  readonly board: Board | undefined;
  readonly boardInfo: BoardInfo;
  readonly link: { readonly traffic: Source<Traffic>; readonly health: Health } | undefined;
  readonly emulated: EmulatedBoard | undefined;
  readonly setupOffer: SetupOffer | undefined;
  /** Called when a page first wants the wall, since it subscribes to every table. */
  readonly wall: (() => TableWall) | undefined;
  readonly invites?: InviteSource;
  readonly pupil?: Pupil;
  readonly teaching?: Teaching;

  setPace(percent: number): void;
}
