import { Alarm, type Clock } from '../host/base/clock.ts';
import { Emitter } from '../host/base/emitter.ts';
import { Failure } from '../host/base/errors.ts';
import { phrase } from '../host/base/phrase.ts';
import { type Color, LIGHT_COUNT } from '../host/board/board.ts';
import { IDENTIFYING_PAGES, recognizeFlash } from '../host/board/flash/flash-image.ts';
import { PAGE_BYTES } from '../host/board/flash/stk500.ts';
import type { Connector, ControlledPort } from '../host/board/port.ts';
import { BAUD_RATE, type Wiring } from '../host/board/wiring.ts';
import { BootloaderModel } from './bootloader-model.ts';
import { ATMEGA328P } from './chip/model.ts';
import { BITS_PER_BYTE } from './chip/usart.ts';
import type { Damage } from './flaws.ts';
import { Simulator } from './simulator.ts';
import { Touches } from './touches.ts';

/** optiboot starts the program after this long a silence. */
const BOOTLOADER_PATIENCE_MS = 1000;
const BYTE_MS = (1000 * BITS_PER_BYTE) / BAUD_RATE;

interface PracticeOptions {
  readonly clock: Clock;
  /** What emulated time follows. */
  readonly emulatorClock: Clock;
  readonly wiring: Partial<Wiring>;
  /** What its flash holds at first. */
  readonly program?: Uint8Array;
}

interface HostEnd {
  readonly received: Emitter<Uint8Array>;
  readonly lost: Emitter;
  baudRate: number;
}

/**
 * A simulated board that can be flashed. Each reset leads to a model of the bootloader, and from
 * there to an emulated chip that runs whatever the flash holds by then.
 */
export class PracticeBoard implements Connector<ControlledPort> {
  /** Fires when `pixels` may have changed. */
  readonly lightChanges = new Emitter();
  readonly flash = new Uint8Array(ATMEGA328P.flashBytes).fill(0xff);
  readonly #options: PracticeOptions;
  readonly #patience: Alarm;
  readonly #answering: Alarm;
  #eeprom: ArrayLike<number> = [];
  #damage: Damage = {};
  #plugged = true;
  #host: HostEnd | undefined;
  #bootloader: BootloaderModel | undefined;
  #running: { simulator: Simulator; touches: Touches; port?: ControlledPort } | undefined;

  constructor(options: PracticeOptions) {
    this.#options = options;
    this.#patience = new Alarm(options.clock);
    this.#answering = new Alarm(options.clock);
    this.flash.set(options.program ?? []);
    this.#startProgram();
  }

  get plugged(): boolean {
    return this.#plugged;
  }

  /** What a person sees, hollow by hollow. */
  get pixels(): readonly Color[] {
    return this.#running?.simulator.pixels ?? Array(LIGHT_COUNT).fill(0);
  }

  touch(input: number, down: boolean): void {
    this.#running?.touches.set(input, down);
  }

  setDamage(damage: Damage): void {
    this.#damage = damage;
    if (this.#running) this.#running.simulator.damage = damage;
    this.lightChanges.emit();
  }

  plug(): void {
    if (this.#plugged) return;
    this.#plugged = true;
    this.#startProgram();
  }

  /** Cuts data and power, and lets go of the clock. */
  unplug(): void {
    const host = this.#host;
    this.#host = undefined;
    this.#plugged = false;
    this.#halt();
    host?.lost.emit();
  }

  async open(baudRate: number): Promise<ControlledPort> {
    if (!this.#plugged) throw new Failure(phrase('simulator-unplugged'));
    if (this.#host) throw new Failure(phrase('simulator-in-use'));
    const host: HostEnd = { received: new Emitter(), lost: new Emitter(), baudRate };
    this.#host = host;
    this.#reset();
    let linesRaised = true;
    return {
      path: 'simulator',
      received: host.received,
      lost: host.lost,
      write: (bytes, written) => {
        if (this.#host === host) this.#hear(bytes, host);
        written?.();
      },
      close: async () => {
        if (this.#host !== host) return;
        this.#host = undefined;
        await this.#running?.port?.close();
      },
      setControlLines: async (raised) => {
        if (raised && !linesRaised && this.#host === host) this.#reset();
        linesRaised = raised;
        return true;
      },
      setBaudRate: async (rate) => {
        host.baudRate = rate;
        if (this.#host === host) await this.#running?.port?.setBaudRate(rate);
      },
    };
  }

  #hear(bytes: Uint8Array, host: HostEnd): void {
    const bootloader = this.#bootloader;
    if (!bootloader) {
      this.#running?.port?.write(bytes);
      return;
    }
    if (host.baudRate !== BAUD_RATE) bootloader.left = true;
    const answer = Uint8Array.from(bootloader.hear(bytes));
    this.#patience.clear();
    this.#answering.set((bytes.length + answer.length) * BYTE_MS, () => {
      if (bootloader.left) this.#startProgram();
      else this.#awaitCommand();
      if (answer.length > 0 && this.#host === host) host.received.emit(answer);
    });
  }

  #reset(): void {
    this.#halt();
    this.#bootloader = new BootloaderModel(this);
    this.#awaitCommand();
  }

  #awaitCommand(): void {
    this.#patience.set(BOOTLOADER_PATIENCE_MS, () => this.#startProgram());
  }

  #startProgram(): void {
    this.#halt();
    const { kind } = recognizeFlash(this.flash.subarray(0, IDENTIFYING_PAGES * PAGE_BYTES));
    // These do nothing, and never sleep, so emulating them would only cost a core.
    if (kind === 'blank' || kind === 'unfinished') return;
    const simulator = new Simulator({
      hex: this.flash.slice(),
      clock: this.#options.emulatorClock,
      wiring: this.#options.wiring,
      damage: this.#damage,
      eeprom: this.#eeprom,
    });
    simulator.latches.subscribe(() => this.lightChanges.emit());
    simulator.start();
    const host = this.#host;
    const port = host && simulator.cable.openNow(host.baudRate);
    port?.received.subscribe((bytes) => host?.received.emit(bytes));
    this.#running = { simulator, touches: new Touches(simulator), port };
  }

  #halt(): void {
    this.#patience.clear();
    this.#answering.clear();
    this.#bootloader = undefined;
    const simulator = this.#running?.simulator;
    if (!simulator) return;
    this.#running = undefined;
    simulator.unplug();
    simulator.stop();
    this.#eeprom = simulator.eeprom.bytes;
    this.lightChanges.emit();
  }
}
