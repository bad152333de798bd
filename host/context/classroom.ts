// What a class offers to the features that pass things between its tables and its teacher.
import type { Source } from '../base/emitter.ts';
import type { Bus } from '../mqtt/bus.ts';

/** At a pupil's table. */
export interface ClassConnection {
  /** It is connected only once the teacher has said which class is in the room. */
  readonly bus: Bus;
  /** The table's name on the broker. */
  readonly name: string;
}

/** At the teacher's host: the class that is being taught now. */
export interface CurrentClass {
  readonly changes: Source<void>;
  readonly renames: Source<{ readonly from: string; readonly to: string }>;
  readonly classId: string;
  readonly pupils: readonly string[];
  /** Where this class keeps its file of that name. */
  fileOf(name: string): string;
  /** Sends the tables to a theme of puzzles, or with none stops sending one. */
  sendTheme(theme: string | undefined): void;
}
