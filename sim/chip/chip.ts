import type { Cancel } from '../../host/base/clock.ts';
import { Emitter } from '../../host/base/emitter.ts';
import { Core } from './core.ts';
import type { Eeprom } from './eeprom.ts';
import type { ChipModel } from './model.ts';
import { Pins } from './pins.ts';
import { allowSelfProgramming } from './self-programming.ts';
import { Usart } from './usart.ts';
import { warmUp } from './warm-up.ts';

/** Each value is the cause's flag in MCUSR. */
const RESET_FLAGS = { power: 0x01, external: 0x02, watchdog: 0x08 } as const;
export type ResetCause = keyof typeof RESET_FLAGS;

/** Emulated time, in CPU cycles. It runs on through resets and while the power is off. */
export interface Timeline {
  readonly cycles: number;
  after(cycles: number, action: () => void): Cancel;
}

interface Event {
  readonly due: number;
  readonly action: () => void;
}

/** A microcontroller as its circuit sees it: power, reset, pins and a serial port. */
export class Chip implements Timeline {
  readonly pins: Pins;
  /** Each byte from the serial port, as its stop bit ends. */
  readonly sent = new Emitter<number>();
  readonly resets = new Emitter<ResetCause>();
  /** The processor has stopped, for a reset or for want of power. Its pins are about to let go. */
  readonly halts = new Emitter();
  /** Bytes that arrived while the receive buffer was full. */
  overruns = 0;
  /** Only a chip whose firmware uses one is given it. */
  eeprom: Eeprom | undefined;
  readonly #model: ChipModel;
  readonly #flash: Uint8Array;
  readonly #bootAddress: number | undefined;
  /** Earliest first. */
  readonly #events: Event[] = [];
  #core: Core | undefined;
  #usart: Usart | undefined;
  #cyclesWithoutCore = 0;
  #sleptBefore = 0;
  #cancelBoot: Cancel | undefined;

  /** With a `bootAddress`, in bytes, the chip starts in a bootloader there, which can write flash. */
  constructor(model: ChipModel, flash: Uint8Array, bootAddress?: number) {
    this.#bootAddress = bootAddress;
    this.#model = model;
    this.#flash = flash;
    this.pins = new Pins(model);
    warmUp(model, flash);
  }

  get cycles(): number {
    return this.#core?.cycles ?? this.#cyclesWithoutCore;
  }

  get sleptCycles(): number {
    return this.#sleptBefore + (this.#core?.sleptCycles ?? 0);
  }

  get peakRamBytes(): number {
    return this.#core?.peakRamBytes ?? 0;
  }

  get nextEventCycle(): number {
    return this.#events[0]?.due ?? Infinity;
  }

  get baudRate(): number {
    return this.#usart?.baudRate ?? 0;
  }

  after(cycles: number, action: () => void): Cancel {
    const event = { due: this.cycles + Math.ceil(cycles), action };
    this.#events.splice(this.#events.findLastIndex(({ due }) => due <= event.due) + 1, 0, event);
    if (this.#core) this.#core.limit = Math.min(this.#core.limit, event.due);
    return () => {
      const index = this.#events.indexOf(event);
      if (index >= 0) this.#events.splice(index, 1);
    };
  }

  /** Starts the firmware afresh, after `delayCycles` in which the chip does and hears nothing. */
  reset(cause: ResetCause, delayCycles = 0): void {
    this.#halt();
    this.#cancelBoot = this.after(delayCycles, () => {
      const core = new Core(this.#model, this.#flash, this.cycles);
      core.data[this.#model.watchdog.MCUSR] = RESET_FLAGS[cause];
      if (this.#bootAddress !== undefined) {
        core.pc = this.#bootAddress / 2;
        allowSelfProgramming(core, this.#bootAddress);
      }
      this.eeprom?.attach(core);
      this.#core = core;
      this.#usart = new Usart(core, this.#model.usart, (byte) => this.sent.emit(byte));
      this.pins.attach(core);
    });
    this.resets.emit(cause);
  }

  powerOff(): void {
    this.eeprom?.cutPower(this.cycles);
    this.#halt();
  }

  #halt(): void {
    this.#cancelBoot?.();
    this.#cyclesWithoutCore = this.cycles;
    this.#sleptBefore = this.sleptCycles;
    if (this.#core) this.#core.limit = 0;
    this.#core = undefined;
    this.#usart = undefined;
    this.halts.emit();
    this.pins.attach(undefined);
  }

  receive(byte: number): void {
    if (this.#usart?.receive(byte) === false) this.overruns++;
  }

  runUntil(cycle: number): void {
    for (;;) {
      while (this.nextEventCycle <= this.cycles) this.#events.shift()?.action();
      if (this.cycles >= cycle) return;
      const limit = Math.min(cycle, this.nextEventCycle);
      const core = this.#core;
      if (core) {
        core.limit = limit;
        core.run();
        if (core.wantsReset) this.reset('watchdog');
      } else {
        this.#cyclesWithoutCore = limit;
      }
    }
  }
}
