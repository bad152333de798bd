import { bytesToHex, concatBytes } from '@noble/hashes/utils.js';
import { Alarm, type Clock } from '../../base/clock.ts';
import { Failure } from '../../base/errors.ts';
import { phrase } from '../../base/phrase.ts';
import type { Port } from '../port.ts';

/** The part of STK500 version 1 that optiboot and the old Nano's ATmegaBOOT share. */
export const STK = {
  getSync: 0x30,
  leave: 0x51,
  loadAddress: 0x55,
  writePage: 0x64,
  readPage: 0x74,
  readSignature: 0x75,
  flashMemory: 0x46,
  /** Ends each command. An answer is `inSync`, any data, and `ok`. There is no checksum. */
  end: 0x20,
  inSync: 0x14,
  ok: 0x10,
} as const;

/** optiboot reads only a length's low byte, and always writes exactly one page. */
export const PAGE_BYTES = 128;

/** Both bootloaders give up after about a second of silence, so a later answer is of no use. */
const ANSWER_MS = 1500;
const KEEP_AWAKE_MS = 250;
/** Other firmware may talk without end. */
const MOST_KEPT_BYTES = 4 * PAGE_BYTES;

/** A conversation with an Arduino's bootloader, one command at a time. */
export class Stk500 {
  readonly #port: Port;
  readonly #clock: Clock;
  #received: Uint8Array = new Uint8Array();
  #broken = false;
  #onChange: (() => void) | undefined;

  /** Once `signal` aborts, it is as if the port had broken. */
  constructor(port: Port, clock: Clock, signal?: AbortSignal) {
    this.#port = port;
    this.#clock = clock;
    port.received.subscribe((bytes) => {
      this.#received = concatBytes(this.#received, bytes).subarray(-MOST_KEPT_BYTES);
      this.#onChange?.();
    });
    const giveUp = (): void => {
      this.#broken = true;
      this.#onChange?.();
    };
    port.lost.subscribe(giveUp);
    signal?.addEventListener('abort', giveUp);
    if (signal?.aborted) giveUp();
  }

  /**
   * Greets once, and gives the chip's signature in hex if a bootloader answers. Junk and late answers
   * to earlier greetings all come before the signature, so the two ends are in step after it.
   */
  async greet(patienceMs: number): Promise<string | undefined> {
    const greeted = (): boolean =>
      this.#received.some((byte, index, all) => byte === STK.inSync && all[index + 1] === STK.ok);
    const last = (): Uint8Array => this.#received.subarray(-5);
    const signed = (): boolean =>
      last()[0] === STK.inSync && last()[1] !== STK.ok && last()[4] === STK.ok;
    this.#send([STK.getSync]);
    if (!(await this.#until(greeted, patienceMs))) return undefined;
    this.#send([STK.readSignature]);
    if (!(await this.#until(signed, ANSWER_MS))) return undefined;
    return bytesToHex(last().subarray(1, 4)).toUpperCase();
  }

  async pause(ms: number): Promise<void> {
    await this.#until(() => false, ms);
  }

  async readPage(page: number): Promise<Uint8Array> {
    await this.#seek(page);
    return this.#command([STK.readPage, 0, PAGE_BYTES, STK.flashMemory], PAGE_BYTES);
  }

  async writePage(page: number, bytes: Uint8Array): Promise<void> {
    await this.#seek(page);
    await this.#command([STK.writePage, 0, PAGE_BYTES, STK.flashMemory, ...bytes]);
  }

  /** Keeps the bootloader from starting the old program while a person thinks. */
  async keepAwakeUntil<T>(outcome: Promise<T>): Promise<T> {
    let settled = false;
    const settle = (): void => {
      settled = true;
      this.#onChange?.();
    };
    outcome.then(settle, settle);
    try {
      while (!(await this.#until(() => settled, KEEP_AWAKE_MS))) await this.#command([STK.getSync]);
    } catch {
      // The question keeps the terminal until it is answered. The next command tells of the loss.
    }
    return outcome;
  }

  /** Lets the program in flash start. It does so anyway once the bootloader hears nothing. */
  async leave(): Promise<void> {
    await this.#command([STK.leave]).catch(() => {});
  }

  /** Needed before every page: ATmegaBOOT spoils its address at each read and write. */
  async #seek(page: number): Promise<void> {
    const word = (page * PAGE_BYTES) / 2;
    await this.#command([STK.loadAddress, word & 0xff, word >> 8]);
  }

  async #command(bytes: readonly number[], dataBytes = 0): Promise<Uint8Array> {
    const length = dataBytes + 2;
    this.#send(bytes);
    await this.#until(() => this.#received.length >= length, ANSWER_MS);
    const answer = this.#received;
    const whole = answer.length === length && answer[0] === STK.inSync && answer.at(-1) === STK.ok;
    if (!whole) throw this.#lost();
    return answer.subarray(1, -1);
  }

  #send(bytes: readonly number[]): void {
    if (this.#broken) throw this.#lost();
    this.#received = new Uint8Array();
    this.#port.write(Uint8Array.of(...bytes, STK.end));
  }

  /** False if the time runs out first. Rejects if the port breaks. */
  #until(condition: () => boolean, ms: number): Promise<boolean> {
    return new Promise((resolve, reject) => {
      const deadline = new Alarm(this.#clock);
      deadline.set(ms, () => resolve(false));
      this.#onChange = () => {
        if (condition()) resolve(true);
        else if (this.#broken) reject(this.#lost());
        else return;
        deadline.clear();
      };
      this.#onChange();
    });
  }

  #lost(): Failure {
    return new Failure(phrase('flash-lost', { path: this.#port.path }));
  }
}
