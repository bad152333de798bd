import type { Source } from '../base/emitter.ts';

/** Whether all that has been written so far would outlast the host. */
export interface Saving {
  /** `pending` soon becomes one of the others. Under `failing`, it may be saved much later or never. */
  readonly status: 'saved' | 'pending' | 'failing';
  /** Fires after each try at saving. */
  readonly progress: Source<void>;
}
