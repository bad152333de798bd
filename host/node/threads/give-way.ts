import { constants, setPriority } from 'node:os';

/** Lets the lights go before this thread. Only Linux gives each thread a priority: elsewhere it would slow them too. */
export function giveWay(): void {
  if (process.platform !== 'linux') return;
  try {
    setPriority(constants.priority.PRIORITY_BELOW_NORMAL);
  } catch {
    // The process already runs lower than that.
  }
}
