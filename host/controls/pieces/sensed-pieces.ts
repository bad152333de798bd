import { Alarm, type Clock } from '../../base/clock.ts';
import { bankedFrom, type Hollow, isStore } from '../../engine/index.ts';
import type { Table, Update } from '../../table/table.ts';
import type { Activity, Chore } from '../scene.ts';
import type { SensorTimings } from '../settings.ts';
import { ChoreList } from './chore-list.ts';
import type { PlayMode } from './play-mode.ts';

/** A touch is matched this far along the path, since the drops before it may have gone unseen. */
const LOOK_AHEAD = 4;
/** In multiples of `dropMs`: how long a scoop may take once a hand has begun it, and a relay's pick-up. */
const SCOOP_PATIENCE = 3;
const RELAY_PATIENCE = 8;

/**
 * With real seeds and rim sensors, the path follows the hand. A drop is too short to be a dwell, so
 * the danger is a relay's pick-up or a scoop: the board is not armed until those are behind it.
 */
export class SensedPieces implements PlayMode {
  readonly #clock: Clock;
  readonly #timings: SensorTimings;
  readonly #changed: () => void;
  readonly chores: ChoreList;
  readonly #alarm: Alarm;
  /** The chore that `#reached` counts in. */
  #chore: Chore | undefined;
  /** Its steps that are done; for a fix, whether a hand has been there. */
  #reached = 0;
  /** Touches in a row that were not on the path ahead. The hand may be further on than it seems. */
  #strays = 0;
  /** A hand has been where seeds are to be taken, and not to drop one. Until then, that waits. */
  #scooping = false;
  #armed = false;
  #hands = false;
  #quietSince: number;

  constructor(table: Table, clock: Clock, timings: SensorTimings, changed: () => void) {
    this.#clock = clock;
    this.#timings = timings;
    this.#changed = changed;
    this.chores = new ChoreList(table.state.game, clock);
    this.#alarm = new Alarm(clock);
    this.#quietSince = clock.now();
    this.#wait();
  }

  get activity(): Activity | undefined {
    const { chore, since } = this.chores;
    if (chore) return { type: 'chore', chore, since, reached: this.#reached, owed: true };
    return this.#armed ? undefined : { type: 'unarmed', since };
  }

  follow(update: Update): void {
    this.chores.follow(update);
    this.disarm();
  }

  disarm(): void {
    this.#armed = false;
    this.#quietSince = this.#clock.now();
    this.#wait();
  }

  sense(hands: boolean): void {
    if (hands === this.#hands) return;
    this.#hands = hands;
    this.#quietSince = this.#clock.now();
    this.#wait();
  }

  touch(hollow: Hollow): void {
    const { chore } = this.chores;
    if (chore?.type !== 'steps') return;
    const ahead = chore.steps.slice(this.#reached, this.#reached + LOOK_AHEAD + 2 * this.#strays);
    const index = ahead.findIndex((step) => step.type !== 'capture' && step.hollow === hollow);
    this.#scooping ||= this.#isScoop(chore, hollow, index);
    this.#reached += index + 1;
    this.#strays = index < 0 ? this.#strays + 1 : 0;
    this.#wait();
  }

  pick(hollow: Hollow): boolean {
    const { chore } = this.chores;
    if (!chore) return !this.#armed;
    if (chore.type === 'fix') {
      // A store has no sensor, so any pit answers for it.
      if (hollow === chore.hollow || isStore(chore.hollow)) this.#reached = 1;
      this.#wait();
    } else if (hollow === pitToScoop(chore)) this.next();
    // A drop is never as long as a dwell.
    else if (chore.type === 'steps') this.#scooping ||= this.#isScoop(chore, hollow, -1);
    return true;
  }

  next(): void {
    this.chores.next();
    this.#wait();
  }

  finish(): void {
    this.chores.finish();
    this.#wait();
  }

  resume(): void {
    this.#wait();
  }

  stop(): void {
    this.#alarm.clear();
  }

  /** `index` is that of the step ahead which the touch could be, or -1. */
  #isScoop(
    { steps, relay }: Extract<Chore, { type: 'steps' }>,
    hollow: Hollow,
    index: number,
  ): boolean {
    if (steps[0]?.type === 'sweep') return index >= 0;
    return index < 0 && (hollow === relay || steps.flatMap(bankedFrom).includes(hollow));
  }

  /** Sets the alarm for whatever happens next if no hand comes. */
  #wait(): void {
    const { chore } = this.chores;
    if (chore !== this.#chore) {
      this.#chore = chore;
      this.#strays = 0;
      this.#scooping = false;
      // The dwell that brought up a leg was its pick-up.
      this.#reached = chore?.type === 'steps' && chore.steps[0]?.type === 'pickup' ? 1 : 0;
    }
    if (
      chore?.type === 'steps' &&
      chore.relay === undefined &&
      chore.steps.slice(this.#reached).every(({ type }) => type === 'extra')
    ) {
      this.next();
      return;
    }
    this.#alarm.clear();
    const next = this.#hands ? undefined : this.#nextByTime(chore);
    if (!next) return;
    this.#alarm.set(next.ms, () => {
      next.action();
      this.#wait();
      this.#changed();
    });
  }

  #nextByTime(chore: Chore | undefined): { ms: number; action(): unknown } | undefined {
    const { quietMs, dropMs } = this.#timings;
    const done = (): void => this.chores.next();
    if (!chore) {
      if (this.#armed) return undefined;
      return {
        ms: this.#quietSince + quietMs - this.#clock.now(),
        action: () => (this.#armed = true),
      };
    }
    if (chore.type !== 'steps')
      return this.#reached ? { ms: 2 * quietMs, action: done } : undefined;
    const step = chore.steps[this.#reached];
    if (step?.type !== 'drop' && !this.#scooping) return undefined;
    if (!step) return { ms: RELAY_PATIENCE * dropMs, action: done };
    return {
      ms: step.type === 'capture' ? SCOOP_PATIENCE * dropMs : dropMs,
      action: () => this.#reached++,
    };
  }
}

/** The pit whose emptying ends a chore. */
function pitToScoop(chore: Exclude<Chore, { type: 'fix' }>): Hollow | undefined {
  if (chore.type === 'call') return chore.hollow;
  const last = chore.steps.at(-1);
  return last?.type === 'capture' ? bankedFrom(last).at(-1) : chore.relay;
}
