import { type Hollow, hollowOf, opponent, type Side } from '../engine/index.ts';
import type { Activity } from './scene.ts';
import { rowInPlay } from './shown.ts';

/** Pits 1 to 6 of the row in play, and then of the other row. */
export const PIT_KEYS = '1234567890-=';

/** `index` is a key's place in `PIT_KEYS`. */
export function pitAtKey(index: number, activity: Activity, toMove: Side | null): Hollow {
  const side = rowInPlay(activity, toMove);
  return hollowOf(index < 6 ? side : opponent(side), (index % 6) + 1);
}
