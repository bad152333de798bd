import type { Clock } from '../../base/clock.ts';

/** The lights are drawn on this thread, so it is given back after this long. Each rest takes 1 to 4 ms. */
const SLICE_MS = 8;
/**
 * While a pit is down a move is about to come, so the work nearly stops, and its slices stay short
 * while the move is sown. A stuck pit only slows it.
 */
const HANDS_ON = { restMs: 50, sliceMs: 1, lastsMs: 3000 };

/** Begins a long job, which awaits the function that this gives before each of its steps. */
export type Pacing = () => () => Promise<void>;

export function pacingBy(clock: Clock, isPitDown: () => boolean): Pacing {
  let handsOnUntil = -Infinity;
  const endOfSlice = (): number => {
    const now = clock.now();
    if (isPitDown()) handsOnUntil = now + HANDS_ON.lastsMs;
    return now + (now < handsOnUntil ? HANDS_ON.sliceMs : SLICE_MS);
  };
  return () => {
    let sliceEnd = endOfSlice();
    return async () => {
      if (clock.now() < sliceEnd) return;
      await new Promise<void>((resolve) => clock.after(isPitDown() ? HANDS_ON.restMs : 0, resolve));
      sliceEnd = endOfSlice();
    };
  };
}
