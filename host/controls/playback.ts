import type { Clock } from '../base/clock.ts';
import { type Move, pitByPit, type Step } from '../engine/index.ts';
import type { Activity, TimedStep } from './scene.ts';
import { CHAIN_PIT_MS, STEP_MS } from './timings.ts';
import { Transient } from './transient.ts';

/** Lays steps end to end from `start`. `pace` is in percent. */
function schedule(steps: readonly Step[], start: number, pace: number): TimedStep[] {
  let until = start;
  return steps.map((step) => {
    const from = until;
    const ms = step.type === 'capture' && step.chain ? CHAIN_PIT_MS : STEP_MS[step.type];
    until += ms * (100 / pace);
    return { step, from, until };
  });
}

/** Shows one move's steps in time, and then nothing. */
export class Playback {
  readonly #clock: Clock;
  readonly #transient: Transient<Activity>;

  constructor(clock: Clock, ended: () => void) {
    this.#clock = clock;
    this.#transient = new Transient(clock, ended);
  }

  get activity(): Activity | undefined {
    return this.#transient.shown;
  }

  show(type: 'sowing' | 'preview', move: Move, pace: number, lingerMs = 0): void {
    const since = this.#clock.now();
    const steps = schedule(pitByPit(move.before.seeds, move.steps), since, pace);
    this.#transient.show(
      { type, since, playback: { side: move.side, before: move.before.seeds, steps } },
      (steps.at(-1)?.until ?? since) - since + lingerMs,
    );
  }

  clear(): void {
    this.#transient.clear();
  }
}
