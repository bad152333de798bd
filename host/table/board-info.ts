import type { Source } from '../base/emitter.ts';
import type { BoardStatus } from './live-state.ts';

/** What the outside world may know of the board at a table, and do to it. */
export interface BoardInfo {
  readonly status: BoardStatus;
  /** Percent. Missing where there is no board, or none that can be dimmed. */
  readonly brightness: number | undefined;
  readonly changes: Source<void>;
  setBrightness(percent: number): void;
}
