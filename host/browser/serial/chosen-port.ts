import { Emitter, type Source } from '../../base/emitter.ts';
import { Failure, messageOf } from '../../base/errors.ts';
import { type Phrase, phrase } from '../../base/phrase.ts';

/** The CH340 and CH341 have no serial number, so outside Windows their grant ends with an unplug. */
const FORGOTTEN_ADAPTERS = ['1a86:7523', '1a86:7522', '1a86:5523'];
/** As it is stored: the USB id, and a mark if another device with that id has been granted too. */
const STORED = /^([\da-f]{4}:[\da-f]{4})?( twins)?$/;

/** One line of text that outlasts the page, if the browser allows it. */
export interface PortMemory {
  recall(): string | null;
  remember(text: string): void;
}

export function usbIdOf(port: SerialPort): string | undefined {
  const { usbVendorId, usbProductId = 0 } = port.getInfo();
  if (usbVendorId === undefined) return undefined;
  return [usbVendorId, usbProductId].map((id) => id.toString(16).padStart(4, '0')).join(':');
}

/**
 * The port that a person chose in the browser's chooser. Opening resets whatever is there, a 3D
 * printer in mid-print included, and a page is told only a device's USB id. So after an unplug or a
 * reload a granted port is taken for the chosen one only if no other with that id was ever seen.
 */
export class ChosenPort {
  readonly #serial: Serial | undefined;
  readonly #memory: PortMemory;
  readonly #choices = new Emitter<SerialPort>();
  readonly choices: Source<SerialPort> = this.#choices;
  #port: SerialPort | undefined;
  #choosing: Promise<void> | undefined;
  #known: { readonly usbId: string | undefined; readonly twins: boolean } | undefined;

  /** `serial` is `navigator.serial`, which many browsers lack. */
  constructor(serial: Serial | undefined, memory: PortMemory) {
    this.#serial = serial;
    this.#memory = memory;
    const stored = STORED.exec(memory.recall() ?? '-');
    if (stored) this.#known = { usbId: stored[1], twins: stored[2] !== undefined };
  }

  /** Why no board can be reached from this browser, if that is so. */
  get unavailable(): Phrase | undefined {
    if (this.#serial) return undefined;
    return phrase(globalThis.isSecureContext === false ? 'serial-insecure' : 'serial-unsupported');
  }

  /** Opens the chooser, which only a click may do. Rejects with a `Failure`, and keeps the last choice. */
  choose(): Promise<void> {
    // A second chooser would close the first, as if it had been refused.
    this.#choosing ??= this.#ask().finally(() => {
      this.#choosing = undefined;
    });
    return this.#choosing;
  }

  /** The chosen port, if it is plugged in. Rejects with a `Failure` that says what to do. */
  async find(): Promise<SerialPort> {
    const granted = await this.#api()
      .getPorts()
      .catch((error: unknown) => Promise.reject(chooserFailure(error)));
    if (!this.#known) throw new Failure(phrase('serial-none-chosen'));
    const { usbId } = this.#known;
    const alike = granted.filter((port) => usbIdOf(port) === usbId);
    if (alike.length > 1 && !this.#known.twins) this.#note(usbId, true);
    if (this.#port && alike.includes(this.#port)) return this.#port;
    const [only] = alike;
    if (!only || !this.#recognizable) throw this.gone();
    this.#port = only;
    return only;
  }

  /** What to say while the chosen port is not there. */
  gone(): Failure {
    const comesBack = this.#recognizable && !FORGOTTEN_ADAPTERS.includes(this.#known?.usbId ?? '');
    return new Failure(phrase(comesBack ? 'serial-unplugged' : 'serial-choose-again'));
  }

  get #recognizable(): boolean {
    return this.#known?.usbId !== undefined && !this.#known.twins;
  }

  #api(): Serial {
    if (!this.#serial) throw new Failure(this.unavailable ?? phrase('serial-unsupported'));
    return this.#serial;
  }

  async #ask(): Promise<void> {
    // No filter, since clones come with adapters of every make.
    const port = await this.#api()
      .requestPort()
      .catch((error: unknown) => Promise.reject(chooserFailure(error)));
    const usbId = usbIdOf(port);
    this.#port = port;
    // A twin that is unplugged just now still has its grant.
    this.#note(usbId, this.#known?.twins === true && this.#known.usbId === usbId);
    this.#choices.emit(port);
  }

  #note(usbId: string | undefined, twins: boolean): void {
    this.#known = { usbId, twins };
    this.#memory.remember(`${usbId ?? ''}${twins ? ' twins' : ''}`);
  }
}

function chooserFailure(error: unknown): Failure {
  const name = error instanceof Error ? error.name : undefined;
  // An administrator's block looks to a page just like a chooser that was closed.
  if (name === 'NotFoundError') return new Failure(phrase('serial-refused'));
  if (name === 'SecurityError' || name === 'NotAllowedError')
    return new Failure(phrase('serial-blocked'));
  return new Failure(phrase('serial-chooser-failed', { cause: messageOf(error) }));
}
