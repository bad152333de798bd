import { Emitter } from '../host/base/emitter.ts';
import { Failure } from '../host/base/errors.ts';
import { phrase } from '../host/base/phrase.ts';
import { seededRandom } from '../host/base/random.ts';
import type { Connector, ControlledPort } from '../host/board/port.ts';
import type { Chip } from './chip/chip.ts';
import { CPU_HZ, CYCLES_PER_MS } from './chip/model.ts';
import { BITS_PER_BYTE } from './chip/usart.ts';
import { Line, type LineFaults } from './line.ts';
import type { Runner } from './runner.ts';

/** The same seed and the same traffic give the same faults. */
export interface Faults {
  readonly seed?: number;
  readonly toBoard?: LineFaults;
  readonly toHost?: LineFaults;
}

/** Beyond this share, the two ends no longer agree on where a byte's last bits are. */
const BAUD_TOLERANCE = 0.045;
/** Long enough for the firmware to begin acting on a byte, or to send its next. */
const ALERT_MS = 2;
/** A pause of a few bytes' time. */
const PAUSE_CYCLES = 0.3 * CYCLES_PER_MS;
/** The most that a USB packet holds. */
const PACKET_BYTES = 64;
const LINE_FEED = 0x0a;

interface HostEnd {
  readonly received: Emitter<Uint8Array>;
  readonly lost: Emitter;
}

/** The USB cable and the board's serial adapter. One host at a time can hold it open. */
export class Cable implements Connector<ControlledPort> {
  readonly toBoard: Line;
  readonly toHost: Line;
  plugged = true;
  /** While it is not `plugged`: the board has power from elsewhere. */
  onCharger = false;
  readonly #chip: Chip;
  readonly #runner: Runner;
  readonly #onDtr: () => void;
  /** The end that a host holds open. */
  #host: HostEnd | undefined;
  #baudRate = 0;
  #arrived: number[] = [];
  #arrivedAt = 0;

  /** `onDtr` is called as DTR is raised, which opening the port also does. */
  constructor(chip: Chip, runner: Runner, onDtr: () => void) {
    this.#chip = chip;
    this.#runner = runner;
    this.#onDtr = onDtr;
    this.toBoard = new Line(chip, (byte) => {
      chip.receive(this.#asHeard(byte));
      runner.stayAlert(ALERT_MS);
    });
    this.toHost = new Line(chip, (byte) => {
      this.#arrived.push(byte);
      this.#arrivedAt = chip.cycles;
      runner.stayAlert(ALERT_MS);
    });
    chip.sent.subscribe((byte) => {
      if (!this.#host) return;
      // The chip's own port has already taken the byte's time.
      this.toHost.put(this.#asHeard(byte), 0);
      runner.stayAlert(ALERT_MS);
    });
    runner.slices.subscribe(() => this.#passOn());
  }

  async open(baudRate: number): Promise<ControlledPort> {
    return this.openNow(baudRate);
  }

  /** As `open`, for a caller that must be listening before anything else can happen. */
  openNow(baudRate: number): ControlledPort {
    if (!this.plugged)
      throw new Failure(phrase(this.onCharger ? 'simulator-on-charger' : 'simulator-unplugged'));
    if (this.#host) throw new Failure(phrase('simulator-in-use'));
    const host: HostEnd = { received: new Emitter(), lost: new Emitter() };
    // Catching up can deliver bytes that the host answers at once. The answer must not overtake.
    const unsent: number[] = [];
    const send = (): void => {
      const bytes = unsent.splice(0);
      const byteCycles = (CPU_HZ * BITS_PER_BYTE) / this.#baudRate;
      if (this.#host === host) for (const byte of bytes) this.toBoard.put(byte, byteCycles);
    };
    this.#runner.act(ALERT_MS, () => {
      this.#host = host;
      this.#baudRate = baudRate;
      this.#onDtr();
    });
    const whileOpen = (action: () => void): void =>
      this.#runner.act(ALERT_MS, () => {
        if (this.#host === host) action();
      });
    let linesRaised = true;
    return {
      ...host,
      path: 'simulator',
      write: (bytes, written) => {
        for (const byte of bytes) unsent.push(byte);
        this.#runner.act(0, send);
        written?.();
      },
      close: async () => {
        if (this.#host === host) this.#release();
      },
      setControlLines: async (raised) => {
        if (raised && !linesRaised) whileOpen(this.#onDtr);
        linesRaised = raised;
        return true;
      },
      setBaudRate: async (rate) =>
        whileOpen(() => {
          this.#baudRate = rate;
        }),
    };
  }

  setFaults({ seed = 1, toBoard = {}, toHost = {} }: Faults): void {
    this.toBoard.setFaults(toBoard, seededRandom(seed));
    this.toHost.setFaults(toHost, seededRandom(~seed));
  }

  /** With `silent`, the host's port stays open and merely hears nothing more. */
  unplug(silent: boolean): void {
    const host = this.#host;
    this.plugged = false;
    this.toBoard.clear();
    this.#release();
    if (!silent) host?.lost.emit();
  }

  /** Gathers bytes into packets, as an adapter does. Waking the host for every few slows it down. */
  #passOn(): void {
    const bytes = this.#arrived;
    if (bytes.length === 0) return;
    const paused = this.#chip.cycles - this.#arrivedAt >= PAUSE_CYCLES;
    if (paused || bytes.length >= PACKET_BYTES || bytes.includes(LINE_FEED)) {
      this.#host?.received.emit(Uint8Array.from(bytes.splice(0)));
    }
  }

  /** What the host wrote before it closed still reaches the board. */
  #release(): void {
    this.#host = undefined;
    this.#arrived = [];
    this.toHost.clear();
  }

  #asHeard(byte: number): number {
    const agreed = Math.abs(this.#chip.baudRate / this.#baudRate - 1) <= BAUD_TOLERANCE;
    return agreed ? byte : ((byte << 1) & 0xff) | 0x80;
  }
}
