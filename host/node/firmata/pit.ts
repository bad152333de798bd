import type { Clock } from '../../base/clock.ts';
import type { PitEvent } from '../../board/board.ts';
import type { Polarity } from '../../board/wiring.ts';
import { type Firmata, five } from './library.ts';

export interface FirmataPitOptions {
  readonly board: object;
  readonly io: Firmata;
  readonly pin: number;
  readonly input: number;
  readonly polarity: Polarity;
  readonly clock: Clock;
  readonly report: (event: PitEvent) => void;
}

/**
 * One input. johnny-five's `Button` decides what is a press, once the pin has been still for 7 ms.
 * Its length is taken from the arrival of the pin's reports, which that wait does not touch.
 */
export class FirmataPit {
  readonly #options: FirmataPitOptions;
  /** The pin's level at rest, which is also whether its pull-up is on. */
  readonly #idle: number;
  #level: number;
  #changedAt = 0;
  #armed = false;
  #changedWhileArmed = false;
  #down = false;
  /** When the press began, if it is one that counts. */
  #downSince: number | undefined;

  constructor(options: FirmataPitOptions) {
    const { board, io, pin, polarity } = options;
    this.#options = options;
    this.#idle = polarity === 'low' ? 1 : 0;
    this.#level = this.#idle;
    new five.Button({ board, pin, isPullup: polarity === 'low' })
      .on('down', () => this.#pressed())
      .on('up', () => this.#released());
    io.on(`digital-read-${pin}`, (level: number) => this.#read(level));
  }

  /** What `Button` does only when it is made. */
  setUp(): void {
    const { io, pin } = this.#options;
    io.pinMode(pin, io.MODES.INPUT);
    io.digitalWrite(pin, this.#idle);
    io.reportDigitalPin(pin, 1);
  }

  /** Until every input is set up, a port's report shows the others as low: phantom presses. */
  arm(): void {
    this.#armed = true;
  }

  disarm(): void {
    const { io, pin } = this.#options;
    this.#armed = false;
    this.#changedWhileArmed = false;
    this.#downSince = undefined;
    // A `Button` that is down keeps a timer running, which only a release stops.
    io.emit(`digital-read-${pin}`, this.#idle);
  }

  #read(level: number): void {
    const { io, pin, clock } = this.#options;
    // firmata-io would write the level back with the port's next output, and so set the pull-up.
    if (io.pins[pin]) io.updateDigitalPort(pin, this.#idle);
    if (level === this.#level) return;
    this.#level = level;
    this.#changedAt = clock.now();
    this.#changedWhileArmed = this.#armed;
  }

  #pressed(): void {
    // `Button` repeats itself after a flicker.
    if (this.#down) return;
    this.#down = true;
    if (!this.#changedWhileArmed) return;
    this.#downSince = this.#changedAt;
    this.#options.report({ type: 'down', input: this.#options.input });
  }

  #released(): void {
    const since = this.#downSince;
    this.#down = false;
    this.#downSince = undefined;
    if (since === undefined) return;
    const heldMs = Math.round(this.#changedAt - since);
    this.#options.report({ type: 'up', input: this.#options.input, heldMs });
  }
}
