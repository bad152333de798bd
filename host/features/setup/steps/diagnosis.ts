import type { Phrase } from '../../../base/phrase.ts';

/** How long the doctor waits for each press. */
export const DOCTOR_PATIENCE_MS = 10_000;

/** What the doctor found in one part of a board. */
export interface Diagnosis {
  /** What takes a soldering iron. */
  readonly faults: readonly Phrase[];
  /** How the board differs from its settings, which setup can learn. */
  readonly differences: readonly Phrase[];
}
