import { Emitter } from '../host/base/emitter.ts';
import type { Color } from '../host/board/board.ts';
import type { Timeline } from './chip/chip.ts';
import { CYCLES_PER_MS, CYCLES_PER_US } from './chip/model.ts';

// Times are in µs, from the data sheets of the WS2812B and the SK6812 RGBW.
const PIXEL_KINDS = {
  rgb: { bits: 24, zeroHigh: 0.4, oneHigh: 0.8, shortestLow: 0.3 },
  rgbw: { bits: 32, zeroHigh: 0.3, oneHigh: 0.6, shortestLow: 0.45 },
} as const;
type PixelKind = keyof typeof PIXEL_KINDS;
const TOLERANCE = 0.15;
/** Older pixels may take a longer pause for the end of the burst; newer ones wait for `LATCH`. */
const LONGEST_GAP = 20;
const LATCH = 300;

const VIOLATIONS_KEPT = 100;

/** The moment at which the strip shows what it was sent. */
export interface Latch {
  /** An RGBW pixel's white is added to its red, green and blue. */
  readonly pixels: readonly Color[];
  /** Emulated milliseconds since the simulator was first started. */
  readonly at: number;
  /** How many pixels the burst was for, which may differ from how many there are. */
  readonly written: number;
  /** The longest time that the line was low within the burst. */
  readonly longestGapUs: number;
}

/** A chain of pixels, which knows only the edges on its data line. */
export class Strip {
  readonly latches = new Emitter<Latch>();
  /** The first pulses that were outside the pixels' timing, in words. */
  readonly violations: string[] = [];
  pixels: readonly Color[];
  readonly #time: Timeline;
  readonly #kind: (typeof PIXEL_KINDS)[PixelKind];
  #high = false;
  #lastEdge = 0;
  /** Undefined between bursts. */
  #incoming: Color[] | undefined;
  #bits = 0;
  #bitCount = 0;
  #longestGapUs = 0;
  #cutShort = false;

  constructor(time: Timeline, length: number, kind: PixelKind = 'rgb') {
    this.#time = time;
    this.#kind = PIXEL_KINDS[kind];
    this.pixels = new Array<Color>(length).fill(0);
  }

  edge(high: boolean): void {
    const us = (this.#time.cycles - this.#lastEdge) / CYCLES_PER_US;
    this.#lastEdge = this.#time.cycles;
    this.#high = high;
    if (!high) {
      this.#takeBit(us);
    } else if (this.#incoming) {
      this.#longestGapUs = Math.max(this.#longestGapUs, us);
      if (us < this.#kind.shortestLow || us > LONGEST_GAP) this.#violate(`low for ${us} µs`);
    } else {
      this.#incoming = [];
      this.#bitCount = 0;
      this.#longestGapUs = 0;
      this.#cutShort = false;
      this.#awaitLatch();
    }
  }

  /** The chip has lost its power or been reset, so the rest of a burst is not the firmware's doing. */
  cutShort(): void {
    this.#cutShort = true;
  }

  /** Pixels without power forget their colours. */
  powerOff(): void {
    this.#incoming &&= [];
    this.#show(
      this.pixels.map(() => 0),
      0,
    );
  }

  #takeBit(highUs: number): void {
    const { bits, zeroHigh, oneHigh } = this.#kind;
    const one = highUs > (zeroHigh + oneHigh) / 2;
    if (Math.abs(highUs - (one ? oneHigh : zeroHigh)) > TOLERANCE + 1e-9) {
      this.#violate(`high for ${highUs} µs`);
    }
    this.#bits = (this.#bits << 1) | Number(one);
    if (++this.#bitCount % bits !== 0) return;
    // The wire's order is green, red, blue, and then white if the pixel has one.
    const grbw = this.#bits << (32 - bits);
    const seen = (shift: number): number =>
      Math.min(0xff, ((grbw >> shift) & 0xff) + (grbw & 0xff));
    this.#incoming?.push((seen(16) << 16) | (seen(24) << 8) | seen(8));
  }

  #awaitLatch(): void {
    const lowFor = this.#high ? 0 : this.#time.cycles - this.#lastEdge;
    const remaining = LATCH * CYCLES_PER_US - lowFor;
    if (remaining > 0) {
      this.#time.after(remaining, () => this.#awaitLatch());
      return;
    }
    const incoming = this.#incoming ?? [];
    this.#incoming = undefined;
    this.#show(
      this.pixels.map((old, index) => incoming[index] ?? old),
      incoming.length,
    );
  }

  #show(pixels: readonly Color[], written: number): void {
    this.pixels = pixels;
    const at = this.#time.cycles / CYCLES_PER_MS;
    this.latches.emit({ pixels, at, written, longestGapUs: this.#longestGapUs });
  }

  #violate(what: string): void {
    if (this.#cutShort || this.violations.length === VIOLATIONS_KEPT) return;
    this.violations.push(`${what} at bit ${this.#bitCount}`);
  }
}
