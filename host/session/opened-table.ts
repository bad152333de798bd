import type { Pupil } from '../features/classroom/pupil/pupil.ts';
import type { TeacherFeature } from '../features/classroom/teacher/feature.ts';
import type { ClassRulesFeature } from '../features/fairness/class/teacher.ts';
import type { InviteSource } from '../features/invites/invites.ts';
import type { Ladder } from '../features/ladder/ladder.ts';
import type { Listing } from '../features/mirror/mirroring.ts';
import type { ClassPuzzlesFeature } from '../features/puzzles/class/teacher.ts';
import type { TableWall } from '../features/wall/wall.ts';
import type { Saving } from '../store/saving.ts';
import type { Table } from '../table/table.ts';

/** A table, and what it has to do with a broker. */
export interface OpenedTable {
  readonly table: Table;
  /** If this host keeps the table's games. */
  readonly saving?: Saving;
  /** If this host decides the table. */
  readonly ladder?: Ladder;
  /** Gives the path of a file about the players. In a class, each class has its own. */
  fileOf?(name: string): string;
  readonly listing?: Listing;
  /** Present if a page chooses the broker. */
  readonly invites?: InviteSource;
  /** Makes the list of the broker's tables, which subscribes to every one of them. */
  readonly wall?: () => TableWall;
  readonly pupil?: Pupil;
  readonly teaching?: TeacherFeature;
  readonly classPuzzles?: ClassPuzzlesFeature;
  readonly classRules?: ClassRulesFeature;
}
