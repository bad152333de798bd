import { Duplex } from 'node:stream';
import { Failure } from '../../../host/base/errors.ts';
import { pinNumber } from '../../../host/board/firmata/layout.ts';
import { streamAsPort } from '../../../host/node/serial/serial-system.ts';

const [INPUT, OUTPUT, ANALOG] = [0, 1, 2];
const MS_PER_BYTE = 10_000 / 57_600;
const PIN_COUNTS = { uno: 20, mega: 70 };

/**
 * The few messages of StandardFirmata that the driver uses, for tests that have only Node. The
 * system tests run the same contract against the real one.
 */
export class FakeFirmata {
  plugged = true;
  openings = 0;
  /** When each write came. */
  writtenAt = [];
  #active = new Set();
  #busyUntil = 0;
  #stream;
  #pins;
  #reported;
  #shifted;
  #latched;

  constructor(clock, layout, polarity = 'low') {
    this.clock = clock;
    this.chip = layout.chip;
    this.polarity = polarity;
    this.inputs = layout.inputs.map((pin) => pinNumber(layout.chip, pin));
    this.outputs = layout.outputs.map((pin) => pinNumber(layout.chip, pin));
    this.reset();
  }

  get lit() {
    const isOn = (light) =>
      this.chip === 'uno' ? this.#latched & (1 << light) : this.#pins[this.outputs[light]].high;
    return [...Array(14).keys()].filter(isOn);
  }

  async open() {
    if (!this.plugged) throw new Failure('Unplugged.');
    this.openings++;
    const write = (bytes, _encoding, done) => {
      const now = this.clock.now();
      this.writtenAt.push(now);
      this.#busyUntil = Math.max(now, this.#busyUntil) + bytes.length * MS_PER_BYTE;
      this.clock.after(this.#busyUntil - now, () => this.#stream === stream && this.#obey(bytes));
      done();
    };
    const stream = new Duplex({ read() {}, write });
    this.#stream = stream;
    return { path: 'fake', ...streamAsPort(stream), close: async () => void stream.destroy() };
  }

  set(input, active) {
    if (active) this.#active.add(this.inputs[input]);
    else this.#active.delete(this.inputs[input]);
    this.#report();
  }

  send(...bytes) {
    this.#stream?.push(Buffer.from(bytes));
  }

  /** Without the pause in which the real one blinks its version. */
  reset() {
    this.#pins = Array.from({ length: PIN_COUNTS[this.chip] }, (_, pin) => ({
      mode: pin < pinNumber(this.chip, 'A0') ? OUTPUT : ANALOG,
      high: false,
    }));
    this.#reported = new Map();
    this.#shifted = 0;
    this.#latched = 0;
  }

  unplug({ silent = false } = {}) {
    if (!silent) this.#stream?.destroy();
    this.#stream = undefined;
    this.plugged = false;
    this.reset();
  }

  #obey(bytes) {
    for (const text of bytes.toString('latin1').match(/[\x80-\xff][^\x80-\xff]*/g) ?? []) {
      const [command, first, second] = Buffer.from(text, 'latin1');
      const port = command & 0x0f;
      if (command === 0xf9) this.send(0xf9, 2, 4);
      else if (command === 0xf0) this.#answer(first, second);
      else if (command === 0xf4) this.#pins[first] = { mode: second, high: false };
      else if (command >> 4 === 0xd) this.#reported.set(port, undefined);
      else if (command >> 4 === 0x9) this.#write(port, first | (second << 7));
      this.#report();
    }
  }

  #answer(question, pin) {
    const answer = (...bytes) => this.send(0xf0, ...bytes, 0xf7);
    if (question === 0x79) answer(0x79, 2, 4, 0x46, 0);
    if (question === 0x6b) answer(0x6c, ...this.#pins.flatMap(() => [INPUT, 1, OUTPUT, 1, 0x7f]));
    if (question === 0x6d) answer(0x6e, pin, this.#pins[pin].mode, 0);
  }

  #write(port, bits) {
    const [data, clock, latch] = this.outputs;
    for (const [number, pin] of this.#pins.entries()) {
      if (number >> 3 !== port || pin.mode === ANALOG) continue;
      const was = pin.high;
      pin.high = (bits & (1 << (number & 7))) !== 0;
      if (was || !pin.high) continue;
      if (number === clock) this.#shifted = (this.#shifted << 1) | this.#pins[data].high;
      if (number === latch) this.#latched = this.#shifted;
    }
  }

  /** A port is reported whole, and a pin that is not yet an input with a pull-up reads low. */
  #report() {
    for (const [port, last] of this.#reported) {
      let bits = 0;
      for (const pin of this.inputs.filter((each) => each >> 3 === port)) {
        const { mode, high: pulledUp } = this.#pins[pin];
        const active = this.#active.has(pin);
        const high = this.polarity === 'low' ? pulledUp && !active : active;
        if (mode === INPUT && high) bits |= 1 << (pin & 7);
      }
      this.#reported.set(port, bits);
      if (bits !== last) this.send(0x90 | port, bits & 0x7f, bits >> 7);
    }
  }
}
