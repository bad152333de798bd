import { onTestFinished, vi } from 'vitest';
import { Alarm, type Clock } from '../../../host/base/clock.ts';

/**
 * Until the test ends, Node's timers and date follow `clock`. So johnny-five's debouncing keeps
 * step with it, and a timer that johnny-five leaves running counts among the clock's own.
 */
export function runNodeTimersOn(clock: Clock) {
  const start = (repeats: boolean) => (action: () => void, ms: number) => {
    const alarm = new Alarm(clock);
    const fire = () => {
      if (repeats) alarm.set(ms, fire);
      action();
    };
    alarm.set(ms, fire);
    return alarm;
  };
  const clearReal = clearTimeout;
  const clear = (timer) => (timer instanceof Alarm ? timer.clear() : clearReal(timer));
  vi.stubGlobal('setTimeout', start(false));
  vi.stubGlobal('setInterval', start(true));
  vi.stubGlobal('clearTimeout', clear);
  vi.stubGlobal('clearInterval', clear);
  // Rounded up, or lodash's debounce would wait for ever for the last fraction of a millisecond.
  const date = vi.spyOn(Date, 'now').mockImplementation(() => Math.ceil(clock.now()));
  onTestFinished(() => {
    date.mockRestore();
    vi.unstubAllGlobals();
  });
}
