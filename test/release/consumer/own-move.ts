// In the release, any `Step` could be one of a `Move`'s.
import { type Move, type Position, type Step, tellPly } from 'sowlight';

export function tell(steps: Step[], before: Position, after: Position): string {
  const move: Move = { type: 'move', side: 'south', pit: 1, steps, before, after };
  return tellPly(move);
}
