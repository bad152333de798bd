import type { Clock } from '../base/clock.ts';
import { systemClock } from './system-clock.ts';

const neverChanged = new Int32Array(new SharedArrayBuffer(4));

/**
 * The system's clock, with waits of under a millisecond, which Node's timers would stretch to one
 * or two. Such a wait blocks the thread rather than spinning, after letting pending I/O through.
 */
export const realTime: Clock = {
  now: systemClock.now,
  after(ms, action) {
    if (ms >= 1) return systemClock.after(ms, action);
    const due = performance.now() + ms;
    const immediate = setImmediate(() => {
      Atomics.wait(neverChanged, 0, 0, Math.max(0, due - performance.now()));
      action();
    });
    return () => clearImmediate(immediate);
  },
};
