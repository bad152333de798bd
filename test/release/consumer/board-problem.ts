// In the release, what keeps a board from connecting is a sentence.
import type { MemoryBoard } from 'sowlight/sim';

export function problemOf({ connection }: MemoryBoard): string | undefined {
  return connection.state === 'searching' ? connection.problem : undefined;
}
