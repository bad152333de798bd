// A page and its worker have one `postMessage` each way. This divides it into named lines.
import { Emitter } from '../base/emitter.ts';
import { connect, type MessageLine, type Remote } from '../rpc/connect.ts';

export interface Envelope {
  readonly line: string;
  readonly round: number;
  readonly message: unknown;
}

export interface LineOptions {
  /** Decides when each message is posted. It must keep their order. */
  gate?(post: () => void): void;
  /** Numbers a line that is opened again and again. Each end hears only its own round. */
  readonly round?: number;
}

/** One end of the lines. Messages arrive in the order in which they were posted, across all lines. */
export class WorkerLines {
  readonly #post: (envelope: Envelope) => void;
  readonly #open = new Map<string, { readonly round: number; readonly received: Emitter<never> }>();

  constructor(post: (envelope: Envelope) => void) {
    this.#post = post;
  }

  receive({ line, round, message }: Envelope): void {
    const open = this.#open.get(line);
    if (open?.round === round) open.received.emit(message as never);
  }

  /** Replaces any earlier line of that name, which then sends and hears nothing. */
  open<Message>(
    line: string,
    { gate = (post) => post(), round = 0 }: LineOptions = {},
  ): MessageLine<Message> {
    const open = { round, received: new Emitter<never>() };
    this.#open.set(line, open);
    return {
      received: open.received,
      send: (message) => {
        if (this.#open.get(line) === open) gate(() => this.#post({ line, round, message }));
      },
    };
  }

  /** Opens a line for calls. Offers `local` to the other end, and gives what that end offers. */
  connect<Offered extends object>(
    line: string,
    local: object = {},
    options?: LineOptions,
  ): Remote<Offered> {
    return connect(this.open<object>(line, options), local, (error) => reportError(error));
  }
}
