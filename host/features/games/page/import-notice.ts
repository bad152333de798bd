import { type Phrase, phrase } from '../../../base/phrase.ts';
import type { ImportOutcome } from '../game-import.ts';

/** What to say of a game that was here before, in some version. */
export function importNotice(outcome: ImportOutcome): Phrase | undefined {
  return outcome === 'new' ? undefined : phrase(`imported-${outcome}`);
}
