import type { Source } from '../base/emitter.ts';
import { type Hollow, hollowOf } from '../engine/index.ts';
import { GESTURES, type Gesture } from './hands/gestures.ts';

/** What a board on a charger does: it plays, it cannot go on with this game, or it has sensors. */
export type AloneState = 'playing' | 'stranded' | 'sensors';

/** Moves the simulated board to a charger and back, and presses its pins while it is there. */
export interface Charger {
  /** Nothing unless the board is on the charger. */
  readonly alone: AloneState | undefined;
  readonly changes: Source<void>;
  /** Waits until the board has the latest move. */
  charge(): Promise<void>;
  plug(): void;
  /** Presses them together, once the hand is free. Two pits are held long enough for a gesture. */
  press(hollows: readonly Hollow[], hold?: boolean): void;
  /** A real finger lands on a pit, or leaves it. */
  touch(hollow: Hollow, down: boolean): void;
}

export function pitsOfGesture(gesture: Gesture): Hollow[] {
  return GESTURES[gesture].map((pit) => hollowOf('south', pit));
}
