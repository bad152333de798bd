import { Alarm, type Clock } from '../base/clock.ts';
import { type Hollow, pitOf, type Side, sideOf } from '../engine/index.ts';
import { type Activity, THROWS } from './scene.ts';

const BEAT_MS = 800;
/** How far from the signal a throw may be, before and after. */
const EARLY_MS = 400;
const LATE_MS = 1500;
/** A second throw any later than this after the first could have been chosen by looking. */
const TOGETHER_MS = 600;
const SHOW_MS = 2000;

/** Rock-paper-scissors on pits 1, 2 and 3, round after round until someone wins. */
export class Toss {
  readonly #clock: Clock;
  readonly #changed: () => void;
  readonly #won: (side: Side) => void;
  readonly #alarm: Alarm;
  #activity: Activity | undefined;
  #pits: Partial<Record<Side, number>> = {};

  constructor(clock: Clock, changed: () => void, won: (side: Side) => void) {
    this.#clock = clock;
    this.#changed = changed;
    this.#won = won;
    this.#alarm = new Alarm(clock);
  }

  get activity(): Activity | undefined {
    return this.#activity;
  }

  start(): void {
    this.#pits = {};
    this.#count(3);
  }

  stop(): void {
    this.#alarm.clear();
    this.#activity = undefined;
  }

  touch(hollow: Hollow): void {
    const activity = this.#activity;
    if (activity?.type !== 'countdown') return;
    const untilSignal = activity.since + activity.count * BEAT_MS - this.#clock.now();
    if (untilSignal > EARLY_MS || pitOf(hollow) > THROWS.length || this.#pits[sideOf(hollow)])
      return;
    this.#pits = { ...this.#pits, [sideOf(hollow)]: pitOf(hollow) };
    if (this.#pits.south && this.#pits.north) this.#reveal();
    else this.#alarm.set(TOGETHER_MS, () => this.#reveal());
  }

  #count(count: number): void {
    this.#activity = { type: 'countdown', count, since: this.#clock.now() };
    if (count > 0) this.#alarm.set(BEAT_MS, () => this.#count(count - 1));
    else this.#alarm.set(LATE_MS, () => this.start());
    this.#changed();
  }

  #reveal(): void {
    const { south, north } = this.#pits;
    // Each throw beats the one before it in the list, and the first beats the last.
    const winner =
      south && north
        ? ([undefined, 'south', 'north'] as const)[(south - north + 3) % 3]
        : undefined;
    this.#activity = { type: 'thrown', pits: this.#pits, winner, since: this.#clock.now() };
    this.#alarm.set(SHOW_MS, () => (winner ? this.#won(winner) : this.start()));
    this.#changed();
  }
}
