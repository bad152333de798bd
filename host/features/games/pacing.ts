import type { Clock } from '../../base/clock.ts';

/** The lights are drawn on this thread, so it is given back after this long. Each rest takes 1 to 4 ms. */
const SLICE_MS = 8;
/** While a pit is down a move is about to come, so the work nearly stops. A stuck pit only slows it. */
const HANDS_ON = { sliceMs: 1, restMs: 50 };

/** Begins a long job, which awaits the function that this gives before each of its steps. */
export type Pacing = () => () => Promise<void>;

export function pacingBy(clock: Clock, isPitDown: () => boolean): Pacing {
  const endOfSlice = (handsOn: boolean): number =>
    clock.now() + (handsOn ? HANDS_ON.sliceMs : SLICE_MS);
  return () => {
    let sliceEnd = endOfSlice(isPitDown());
    return async () => {
      if (clock.now() < sliceEnd) return;
      const handsOn = isPitDown();
      await new Promise<void>((resolve) => clock.after(handsOn ? HANDS_ON.restMs : 0, resolve));
      sliceEnd = endOfSlice(handsOn);
    };
  };
}
