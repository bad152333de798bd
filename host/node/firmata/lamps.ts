import type { Frame } from '../../board/board.ts';
import { type Firmata, five } from './library.ts';

/** Bit `n` is set if light `n` is on. */
export type LightBits = number;

export function bitsOf(frame: Frame): LightBits {
  return frame.reduce((bits, { color }, light) => (color === 0 ? bits : bits | (1 << light)), 0);
}

/** Fourteen plain LEDs. */
export interface Lamps {
  /** Sets the pins' modes, as is needed after every reset of the board. */
  setUp(): void;
  draw(bits: LightBits): void;
}

export function shiftedLamps(board: object, io: Firmata, pins: readonly number[]): Lamps {
  const [data, clock, latch] = pins;
  const register = new five.ShiftRegister({ board, size: 2, pins: { data, clock, latch } });
  return {
    setUp() {
      // `ShiftRegister` never does this, and A0-A5 start as analog inputs.
      for (const pin of pins) io.pinMode(pin, io.MODES.OUTPUT);
    },
    // The byte that goes first ends in the second register.
    draw: (bits) => register.send([bits >> 8, bits & 0xff]),
  };
}

export function directLamps(board: object, io: Firmata, pins: readonly number[]): Lamps {
  const leds = pins.map((pin) => ({ pin, led: new five.Led({ board, pin }) }));
  return {
    setUp() {
      for (const { pin, led } of leds) {
        io.pinMode(pin, led.mode);
        led.off();
      }
    },
    draw(bits) {
      for (const [light, { led }] of leds.entries()) {
        const on = (bits & (1 << light)) !== 0;
        if (on && !led.isOn) led.on();
        else if (!on && led.isOn) led.off();
      }
    },
  };
}
