import { Alarm, type Clock } from '../host/base/clock.ts';
import { Emitter } from '../host/base/emitter.ts';
import type { Chip } from './chip/chip.ts';
import { CYCLES_PER_MS } from './chip/model.ts';

/** While someone waits for a light, the emulator should add next to nothing to the wait. */
const HURRIED_SLICE_MS = 0.125;
/** While bytes are under way. */
const ALERT_SLICE_MS = 1;
/** Waking the process costs more than emulating a sleeping chip, so a quiet board waits longer. */
const IDLE_SLICE_MS = 20;
/** After a longer stall, the rest of the time is skipped: the board stood still with its host. */
const LONGEST_CATCH_UP_MS = 100;

/** Keeps the chip's time in step with a clock: as close behind as matters, and never ahead. */
export class Runner {
  /** Fires after each stretch of emulation. */
  readonly slices = new Emitter();
  readonly #chip: Chip;
  readonly #clock: Clock;
  readonly #alarm: Alarm;
  /** The clock's time at the chip's cycle 0. Undefined while stopped. */
  #origin: number | undefined;
  #alertUntil = 0;
  #hurriedUntil = 0;
  #emulating = false;

  constructor(chip: Chip, clock: Clock) {
    this.#chip = chip;
    this.#clock = clock;
    this.#alarm = new Alarm(clock);
  }

  start(): void {
    this.#origin ??= this.#clock.now() - this.#chip.cycles / CYCLES_PER_MS;
    this.#schedule();
  }

  stop(): void {
    this.#origin = undefined;
    this.#alarm.clear();
  }

  /** Does something to the board at the present moment, and watches closely for `alertMs` after. */
  act(alertMs: number, action: () => void): void {
    this.#catchUp();
    action();
    this.stayAlert(alertMs);
    if (!this.#emulating) this.#schedule();
  }

  stayAlert(ms: number): void {
    this.#alertUntil = Math.max(this.#alertUntil, this.#chip.cycles + ms * CYCLES_PER_MS);
  }

  /** Follows the clock as closely as can be for the next `ms`. Call it within `act`. */
  hurry(ms: number): void {
    this.#hurriedUntil = this.#chip.cycles + ms * CYCLES_PER_MS;
  }

  #catchUp(): void {
    // A listener that acts on the board from inside a slice does so at the emulated present.
    if (this.#origin === undefined || this.#emulating) return;
    const now = this.#clock.now();
    const latest = this.#chip.cycles / CYCLES_PER_MS + LONGEST_CATCH_UP_MS;
    this.#origin = Math.max(this.#origin, now - latest);
    this.#emulating = true;
    try {
      this.#chip.runUntil(Math.round((now - this.#origin) * CYCLES_PER_MS));
    } finally {
      this.#emulating = false;
    }
    this.slices.emit();
  }

  #schedule(): void {
    if (this.#origin === undefined) return;
    this.#alarm.set(this.#sliceMs(), () => {
      this.#catchUp();
      this.#schedule();
    });
  }

  #sliceMs(): number {
    const { cycles, nextEventCycle } = this.#chip;
    if (cycles < this.#hurriedUntil) return HURRIED_SLICE_MS;
    if (cycles < this.#alertUntil) return ALERT_SLICE_MS;
    const quietMs = Math.ceil((nextEventCycle - cycles) / CYCLES_PER_MS);
    return Math.max(ALERT_SLICE_MS, Math.min(IDLE_SLICE_MS, quietMs));
  }
}
