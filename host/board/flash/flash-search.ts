import type { Clock } from '../../base/clock.ts';
import { Failure } from '../../base/errors.ts';
import { type Phrase, phrase } from '../../base/phrase.ts';
import type { Connector, ControlledPort } from '../port.ts';
import { Stk500 } from './stk500.ts';

/** optiboot's, then the old Nano's. */
export const BOOTLOADER_RATES = [115_200, 57_600] as const;

/** Lets the capacitor between DTR and the reset pin discharge. */
const LINES_LOW_MS = 250;
/** The chip's start-up delay is 65 ms. */
const START_UP_MS = 100;
/**
 * optiboot blinks for 375 ms before it reads, the chip has room for one greeting meanwhile, and the
 * remains of a second would end it. It then waits for only a second.
 */
const GREET_EVERY_MS = 450;
const GREETINGS_PER_RESET = 2;
const RESETS_PER_RATE = 2;
/** About five seconds. */
const GREETINGS_PER_PRESS = 11;

export interface FoundBootloader {
  readonly port: ControlledPort;
  readonly bootloader: Stk500;
  readonly rate: number;
  readonly signature: string;
}

/** Gets the attention of the bootloader behind an open port, which may take opening it again. */
export class BootloaderSearch {
  readonly #connector: Connector<ControlledPort>;
  readonly #clock: Clock;
  readonly #signal: AbortSignal | undefined;
  #port: ControlledPort;
  #bootloader: Stk500;

  constructor(
    connector: Connector<ControlledPort>,
    port: ControlledPort,
    clock: Clock,
    signal?: AbortSignal,
  ) {
    this.#signal = signal;
    this.#connector = connector;
    this.#clock = clock;
    this.#port = port;
    this.#bootloader = new Stk500(port, clock, signal);
  }

  /** The bootloader then has to be kept busy. Rejects with a `Failure`. */
  async find(
    rates: readonly [number] | readonly [number, number],
    say: (message: Phrase) => void,
  ): Promise<FoundBootloader> {
    // Bytes at the wrong rate make optiboot start the program, so each try has a reset of its own.
    for (const rate of Array.from({ length: RESETS_PER_RATE }, () => rates).flat()) {
      if (!(await this.#reset(rate))) break;
      const found = await this.#greet(rate, GREETINGS_PER_RESET);
      if (found) return found;
    }

    for (const [index, rate] of rates.entries()) {
      await this.#port.setBaudRate(rate);
      say(phrase(index === 0 ? 'flash-press-reset' : 'flash-press-reset-again', { rate }));
      const found = await this.#greet(rate, GREETINGS_PER_PRESS);
      if (found) return found;
    }

    const { path } = this.#port;
    const [rate, other] = rates;
    throw new Failure(
      other === undefined
        ? phrase('flash-no-bootloader', { path, rate })
        : phrase('flash-no-bootloader-at-either', { path, rate, other }),
    );
  }

  /** Closes whichever port is open by now. */
  close(): Promise<void> {
    return this.#port.close();
  }

  /** False if only its button can reset the board. */
  async #reset(rate: number): Promise<boolean> {
    // Windows may raise DTR as it sets a rate, which in mid-pulse would reset the chip too early.
    await this.#port.setBaudRate(rate);
    if (await this.#port.setControlLines(false)) {
      await this.#bootloader.pause(LINES_LOW_MS);
      await this.#port.setControlLines(true);
    } else {
      // What is no USB adapter, such as a pseudo-terminal, has no lines at all.
      if (!(await this.#connector.usbId?.())) return false;
      // The system itself drops the lines on closing, and raises them on opening.
      await this.#port.close();
      await new Promise<void>((resolve) => this.#clock.after(LINES_LOW_MS, resolve));
      this.#port = await (this.#connector.reopen?.(rate) ?? this.#connector.open(rate));
      this.#bootloader = new Stk500(this.#port, this.#clock, this.#signal);
    }
    await this.#bootloader.pause(START_UP_MS);
    return true;
  }

  async #greet(rate: number, greetings: number): Promise<FoundBootloader | undefined> {
    for (let count = 0; count < greetings; count++) {
      const signature = await this.#bootloader.greet(GREET_EVERY_MS);
      if (signature) return { port: this.#port, bootloader: this.#bootloader, rate, signature };
    }
    return undefined;
  }
}
