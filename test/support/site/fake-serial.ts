import { Emitter } from '../../../host/base/emitter.ts';

const refusal = (name) => new DOMException('It failed.', name);

/** A `SerialPort` that keeps the standard's rules on locks, errors and openings. */
export class FakeSerialPort {
  /** Every opening, closing and change of the lines. */
  readonly log = [];
  readonly written = new Emitter<Uint8Array>();
  busy = false;
  hasLines = true;
  /** Its driver blocks: closing never ends. */
  hangs = false;
  options = undefined;
  #info;
  #gone = false;
  #readable = null;
  #writable = null;
  #controller;

  constructor(usbVendorId = 0x2341, usbProductId = 0x43) {
    this.#info = usbVendorId ? { usbVendorId, usbProductId } : {};
  }

  getInfo() {
    return this.#info;
  }

  get readable() {
    if (!this.options || this.#gone) return this.#readable;
    this.#readable ??= new ReadableStream({
      start: (controller) => {
        this.#controller = controller;
      },
      cancel: () => {
        this.#readable = null;
      },
    });
    return this.#readable;
  }

  get writable() {
    if (!this.options) return null;
    this.#writable ??= new WritableStream({ write: (bytes) => this.written.emit(bytes) });
    return this.#writable;
  }

  async open(options) {
    if (this.options) throw refusal('InvalidStateError');
    if (this.busy || this.#gone) throw refusal('NetworkError');
    this.options = options;
    this.log.push(`open ${options.baudRate}`);
  }

  async close() {
    if (this.#readable?.locked || this.#writable?.locked)
      throw new TypeError('A stream is locked.');
    if (this.hangs) await new Promise(() => {});
    this.options = undefined;
    this.#readable = null;
    this.#writable = null;
    this.log.push('close');
  }

  async setSignals({ dataTerminalReady, requestToSend }) {
    if (!this.hasLines) throw refusal('NetworkError');
    this.log.push(`DTR ${dataTerminalReady}, RTS ${requestToSend}`);
  }

  send(...bytes) {
    this.#controller.enqueue(Uint8Array.from(bytes));
  }

  /** Ends the present read stream. A `NetworkError` is an unplug. */
  fail(name) {
    this.#gone = name === 'NetworkError';
    this.#readable = null;
    this.#controller.error(refusal(name));
  }
}

/** `navigator.serial`. The chooser gives `answer`, or fails with the error of that name. */
export function fakeSerial(...granted) {
  const serial = {
    granted,
    answer: granted[0],
    asked: 0,
    getPorts: async () => serial.granted,
    async requestPort() {
      serial.asked++;
      if (typeof serial.answer === 'string') throw refusal(serial.answer);
      return serial.answer;
    },
  };
  return serial;
}

export function portMemory(text = null) {
  const memory = {
    text,
    recall: () => memory.text,
    remember(next) {
      memory.text = next;
    },
  };
  return memory;
}
