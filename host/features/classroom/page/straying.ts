import { formatPosition, SIDES, sameRules, startPosition } from '../../../engine/index.ts';
import type { Snapshot } from '../../../table/snapshot.ts';
import type { SentGame } from '../orders.ts';

export type Straying = 'off-round' | 'other-rules' | 'other-start';

/**
 * How a table has left what the class is to play. `round` has the ids of the games of a round that
 * is under way, which goes before a game that was sent.
 */
export function strayingOf(
  { rules, start, inClass }: Pick<Snapshot, 'rules' | 'start' | 'inClass'>,
  sent: SentGame | undefined,
  round: readonly string[] | undefined,
): Straying | undefined {
  if (round) return round.includes(inClass?.pairing ?? '') ? undefined : 'off-round';
  if (!sent) return undefined;
  if (!sameRules(rules, sent.rules)) return 'other-rules';
  const starts = sent.position
    ? [sent.position]
    : SIDES.map((side) => formatPosition(startPosition(rules, side)));
  return starts.includes(start) ? undefined : 'other-start';
}
