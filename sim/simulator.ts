import type { Source } from '../host/base/emitter.ts';
import { type Random, seededRandom } from '../host/base/random.ts';
import { type Color, LIGHT_COUNT } from '../host/board/board.ts';
import { flashImage } from '../host/board/hex.ts';
import { DEFAULT_WIRING, isRgbw, PINS, type Wiring } from '../host/board/wiring.ts';
import { Arduino, type ArduinoOptions } from './arduino.ts';
import { asSeen } from './as-seen.ts';
import type { Faults } from './cable.ts';
import { Chip, type ResetCause } from './chip/chip.ts';
import { Eeprom } from './chip/eeprom.ts';
import { ATMEGA328P, CYCLES_PER_MS } from './chip/model.ts';
import type { Damage } from './flaws.ts';
import { type Latch, Strip } from './strip.ts';

export interface SimulatorOptions extends ArduinoOptions {
  /** The text of an Intel HEX file, or all the bytes of the flash. */
  readonly hex: string | Uint8Array;
  /** How the board is physically built, whatever the host believes. */
  readonly wiring?: Partial<Wiring>;
  /** What is broken. */
  readonly damage?: Damage;
  /** What the EEPROM holds at first. It is blank from where this ends. */
  readonly eeprom?: ArrayLike<number>;
  /** From 0 to 1. It says what a write to the EEPROM leaves when the power is cut. */
  readonly random?: Random;
}

const CHATTER_MS = { active: 3, idle: 70 };

/** An Uno or a Nano that runs real firmware, with a strip of pixels. */
export class Simulator extends Arduino {
  readonly pixelsPerHollow: number;
  readonly latches: Source<Latch>;
  readonly resets: Source<ResetCause>;
  readonly eeprom: Pick<Eeprom, 'bytes' | 'wear' | 'writes'>;
  /** It may be changed, but what chatters is settled at the start. */
  damage: Damage;
  /** Covers the firmware's debouncing. */
  protected readonly edgeAlertMs = 40;
  readonly #strip: Strip;
  readonly #wiring: Wiring;
  readonly #pressed = new Set<number>();

  constructor({
    hex,
    wiring,
    damage = {},
    eeprom = [],
    random = seededRandom(1),
    ...options
  }: SimulatorOptions) {
    super(
      new Chip(ATMEGA328P, typeof hex === 'string' ? flashImage(hex, ATMEGA328P.flashBytes) : hex),
      options,
    );
    this.#wiring = { ...DEFAULT_WIRING, ...wiring };
    this.damage = damage;
    this.pixelsPerHollow = this.#wiring.pixelsPerHollow;
    this.#strip = new Strip(
      this.chip,
      this.#wiring.skippedPixels + LIGHT_COUNT * this.pixelsPerHollow,
      isRgbw(this.#wiring.colorOrder) ? 'rgbw' : 'rgb',
    );
    this.eeprom = this.chip.eeprom = new Eeprom(eeprom, random);
    this.latches = this.#strip.latches;
    this.resets = this.chip.resets;
    this.chip.halts.subscribe(() => this.#strip.cutShort());
    this.chip.pins.watch(PINS.pixelData, (high) => this.#strip.edge(high));
    for (const input of PINS.inputs.keys()) this.drive(input, false);
    for (const input of damage.chatteringInputs ?? []) this.#chatter(input, true);
    this.powerUp();
  }

  /** What a person sees, hollow by hollow. A latch has the strip's own order. */
  get pixels(): readonly Color[] {
    return asSeen(this.#strip.pixels.slice(this.#wiring.skippedPixels), this.#wiring, this.damage);
  }

  /** The first 100 pulses on the pixels' data pin that broke their timing. */
  get violations(): readonly string[] {
    return this.#strip.violations;
  }

  /** Bytes sent each way, and the faults that they met. */
  get traffic(): Record<'toBoard' | 'toHost', { bytes: number; faults: number }> {
    const { toBoard, toHost } = this.cable;
    return { toBoard: { ...toBoard.counts }, toHost: { ...toHost.counts } };
  }

  /** The emulated milliseconds that the chip has spent asleep. */
  get sleptMs(): number {
    return this.chip.sleptCycles / CYCLES_PER_MS;
  }

  /** The firmware's variables and its deepest stack since the last reset. */
  get peakRamBytes(): number {
    return this.chip.peakRamBytes;
  }

  /** Replaces the faults on the cable. With no argument, mends it. */
  setFaults(faults: Faults = {}): void {
    this.runner.act(0, () => this.cable.setFaults(faults));
  }

  protected darken(): void {
    this.#strip.powerOff();
  }

  protected drive(input: number, active: boolean): void {
    if (active) this.#pressed.add(input);
    else this.#pressed.delete(input);
    const { deadInputs, stuckInputs, bridgedInputs } = this.damage;
    const { inputOrder, polarity } = this.#wiring;
    const joined = bridgedInputs?.includes(input) ? bridgedInputs : [input];
    const closed = joined.some(
      (each) =>
        stuckInputs?.includes(each) || (this.#pressed.has(each) && !deadInputs?.includes(each)),
    );
    for (const each of joined)
      this.drivePin(PINS.inputs[inputOrder.indexOf(each)], polarity, closed);
  }

  #chatter(input: number, active: boolean): void {
    this.drive(input, active);
    const ms = active ? CHATTER_MS.active : CHATTER_MS.idle;
    this.chip.after(ms * CYCLES_PER_MS, () => this.#chatter(input, !active));
  }
}
