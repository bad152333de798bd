import type { Clock } from '../base/clock.ts';

export const pageClock: Clock = {
  now: () => performance.now(),
  after(ms, action) {
    const timer = window.setTimeout(action, ms);
    return () => window.clearTimeout(timer);
  },
};
