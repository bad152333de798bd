import { EventEmitter } from 'node:events';
import { type Firmata, FirmataIo } from './library.ts';

/** A Mega's list of its pins, the longest message, has under 600 bytes. */
const MAX_MESSAGE_BYTES = 2048;

export type FirmataAnswer =
  | { readonly type: 'firmware' }
  | { readonly type: 'pins'; readonly count: number }
  | { readonly type: 'mode'; readonly pin: number; readonly isInput: boolean };

const ignoreAnswer = (): void => {};

/**
 * One firmata-io client that outlasts every port: bytes are handed in and taken out. johnny-five
 * never lets go of a board or a component, so a new client for each port would leak.
 */
export class FirmataClient {
  readonly io: Firmata;
  readonly #transport = Object.assign(new EventEmitter(), {
    write: (bytes: Buffer, written: () => void): void => {
      this.#outgoing.push(bytes);
      written();
    },
  });
  readonly #outgoing: Buffer[] = [];
  readonly #answers: FirmataAnswer[] = [];

  /** `inputs` are the pins whose mode may be asked for. */
  constructor(inputs: readonly number[]) {
    const io = new FirmataIo(this.#transport);
    this.io = io;
    // Its own handshake runs only once, and waits for ever if an answer is lost.
    clearTimeout(io.reportVersionTimeoutId);
    io.removeAllListeners('reportversion');
    io.on('queryfirmware', () => this.#answers.push({ type: 'firmware' }));
    io.on('capability-query', () => this.#answers.push({ type: 'pins', count: io.pins.length }));
    for (const pin of inputs) {
      io.on(`pin-state-${pin}`, () => {
        this.#answers.push({ type: 'mode', pin, isInput: io.pins[pin]?.mode === io.MODES.INPUT });
      });
    }
  }

  /** Forgets the half messages of the last port. */
  reset(): void {
    this.io.buffer.length = 0;
    this.#outgoing.length = 0;
  }

  /** Tells the components what the bytes say, and gives the answers among them. */
  receive(bytes: Uint8Array): FirmataAnswer[] {
    const { buffer } = this.io;
    try {
      this.#transport.emit('data', bytes);
    } catch {
      // firmata-io throws at a message about a pin that the board does not have.
      buffer.length = 0;
    }
    if (buffer.length > MAX_MESSAGE_BYTES) buffer.length = 0;
    return this.#answers.splice(0);
  }

  /** All that was written since the last call. A frame is 50 messages, and better one write. */
  take(): Buffer {
    return Buffer.concat(this.#outgoing.splice(0));
  }

  // Each question leaves a listener behind until it is answered, so that is removed at once.

  askFirmware(): void {
    this.io.reportVersion(ignoreAnswer);
    this.io.queryFirmware(ignoreAnswer);
    this.io.off('reportversion', ignoreAnswer).off('queryfirmware', ignoreAnswer);
  }

  askPins(): void {
    // The answer is read only into an empty list.
    this.io.pins.length = 0;
    this.io.queryCapabilities(ignoreAnswer);
    this.io.off('capability-query', ignoreAnswer);
  }

  askMode(pin: number): void {
    this.io.queryPinState(pin, ignoreAnswer);
    this.io.off(`pin-state-${pin}`, ignoreAnswer);
  }
}
