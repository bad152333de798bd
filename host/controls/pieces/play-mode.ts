import type { Hollow } from '../../engine/index.ts';
import type { Update } from '../../table/table.ts';
import type { Activity } from '../scene.ts';
import type { ChoreList } from './chore-list.ts';

/** One of the three ways to play. They differ in how a move is shown, and in when the next may be made. */
export interface PlayMode {
  /** What the board shows instead of resting. */
  readonly activity: Activity | undefined;
  /** With real seeds, what the players' hands still have to do. */
  readonly chores?: ChoreList;
  follow(update: Update): void;
  touch?(hollow: Hollow): void;
  /** Called with whether any hand is over the board. */
  sense?(hands: boolean): void;
  /** Takes no pick until all hands have left. */
  disarm?(): void;
  /** Returns true if the pick was used up, and must not become a move. */
  pick?(hollow: Hollow): boolean;
  /** Takes the present chore as done, or skips to the end of a move. */
  next?(): void;
  /** Assumes that all the seeds are where they should be, and drops every chore. */
  finish(): void;
  /** The chores were changed from outside. */
  resume?(): void;
  stop(): void;
}
