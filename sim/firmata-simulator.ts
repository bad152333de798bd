import { Emitter } from '../host/base/emitter.ts';
import { LIGHT_COUNT } from '../host/board/board.ts';
import type { FirmataLayout } from '../host/board/firmata/layout.ts';
import { flashImage } from '../host/board/hex.ts';
import type { Polarity } from '../host/board/wiring.ts';
import { Arduino, type ArduinoOptions } from './arduino.ts';
import { Chip } from './chip/chip.ts';
import { ATMEGA328P, ATMEGA2560 } from './chip/model.ts';
import { ShiftRegisters } from './shift-registers.ts';

export interface FirmataSimulatorOptions extends ArduinoOptions {
  /** StandardFirmata for the layout's chip, as the text of an Intel HEX file. */
  readonly hex: string;
  readonly layout: FirmataLayout;
  readonly polarity?: Polarity;
}

const MODELS = { uno: ATMEGA328P, mega: ATMEGA2560 };
/** Covers the way from a press to its light, so that the emulator adds next to nothing to it. */
const PRESS_HURRY_MS = 70;

/** An Uno with two 74HC595s, or a Mega with an LED on each of 14 pins. */
export class FirmataSimulator extends Arduino {
  /** Fires whenever an LED goes on or off. */
  readonly changes = new Emitter();
  protected readonly edgeAlertMs = 5;
  readonly #inputs: readonly string[];
  readonly #polarity: Polarity;
  /** Bit `n` is light `n`. */
  #lit = 0;

  constructor({ hex, layout, polarity = 'low', ...options }: FirmataSimulatorOptions) {
    const model = MODELS[layout.chip];
    super(new Chip(model, flashImage(hex, model.flashBytes)), options);
    // StandardFirmata never sleeps. Catching up on a long slice would delay the next press's report.
    this.runner.slices.subscribe(() => this.runner.stayAlert(this.edgeAlertMs));
    this.#inputs = layout.inputs;
    this.#polarity = polarity;
    const { pins } = this.chip;
    if (layout.chip === 'uno') {
      new ShiftRegisters(pins, layout.outputs, (outputs) => this.#light(outputs));
    } else {
      for (const [light, pin] of layout.outputs.entries()) {
        const bit = 1 << light;
        pins.watch(pin, (high) => this.#light(high ? this.#lit | bit : this.#lit & ~bit));
      }
    }
    for (const input of layout.inputs.keys()) this.drive(input, false);
    this.powerUp();
  }

  /** The lights that are on. */
  get lit(): number[] {
    return [...Array(LIGHT_COUNT).keys()].filter((light) => this.#lit & (1 << light));
  }

  protected darken(): void {
    this.#light(0);
  }

  protected drive(input: number, active: boolean): void {
    if (active) this.runner.hurry(PRESS_HURRY_MS);
    this.drivePin(this.#inputs[input], this.#polarity, active);
  }

  #light(lit: number): void {
    if (lit === this.#lit) return;
    this.#lit = lit;
    this.changes.emit();
  }
}
