import { Emitter, type Source } from '../../base/emitter.ts';
import type { LineSplitter, Port } from '../port.ts';
import { decodeLine, encodeLine, LineReader, lineBytes } from './framing.ts';
import { parseMessage, type SerialMessage } from './messages.ts';

/** A line as a serial monitor would show it. */
export interface Traffic {
  readonly direction: 'in' | 'out';
  readonly line: string;
}

export interface Health {
  /** Lines from the board, good and bad. */
  lines: number;
  /** Lines that came damaged, and the board's reports of lines that it could not use. */
  badLines: number;
  /** Commands sent in place of one that got no answer. */
  resends: number;
  /** From sending a command to its answer, smoothed. */
  roundTripMs: number | undefined;
}

export function freshHealth(): Health {
  return { lines: 0, badLines: 0, resends: 0, roundTripMs: undefined };
}

/** An open port, seen as checked lines of text going out and messages coming in. */
export class Wire {
  readonly #port: Port;
  readonly #splitLines: LineSplitter;
  readonly #health: Health;
  readonly #messages = new Emitter<SerialMessage>();
  readonly #traffic = new Emitter<Traffic>();
  readonly messages: Source<SerialMessage> = this.#messages;
  readonly traffic: Source<Traffic> = this.#traffic;
  #heard: 'nothing' | 'junk' | 'messages' = 'nothing';

  constructor(port: Port, splitLines: LineSplitter, health: Health) {
    this.#port = port;
    this.#splitLines = splitLines;
    this.#health = health;
  }

  /** The best that has come from the other end so far. */
  get heard(): 'nothing' | 'junk' | 'messages' {
    return this.#heard;
  }

  listen(): void {
    const reader = new LineReader(this.#splitLines, (line) => this.#receive(line));
    this.#port.received.subscribe((chunk) => {
      if (this.#heard === 'nothing') this.#heard = 'junk';
      reader.write(chunk);
    });
  }

  /** `written` is called when the port has taken the line or failed to, and maybe never. */
  send(text: string, written?: () => void): void {
    const line = encodeLine('>', text);
    this.#traffic.emit({ direction: 'out', line });
    this.#port.write(lineBytes(line), written);
  }

  #receive(line: string): void {
    const text = decodeLine('<', line);
    const message = text === undefined ? undefined : parseMessage(text);
    this.#health.lines++;
    if (!message || message.type === 'damaged' || message.type === 'refused') {
      this.#health.badLines++;
    }
    // Control characters would act on the terminal that shows the traffic.
    this.#traffic.emit({ direction: 'in', line: line.replace(/[^ -~]/g, '\uFFFD') });
    if (!message) return;
    this.#heard = 'messages';
    this.#messages.emit(message);
  }
}
