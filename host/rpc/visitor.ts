import type { Channel } from './channel.ts';
import type { HostMessage } from './messages.ts';

/** One open page. */
export class Visitor {
  readonly channel: Channel;
  /** False for one that may only watch. */
  readonly control: boolean;

  #work = new AbortController();

  constructor(channel: Channel, control: boolean) {
    this.channel = channel;
    this.control = control;
    channel.closed.subscribe(() => this.#work.abort());
  }

  send(message: HostMessage): void {
    this.channel.send(JSON.stringify(message));
  }

  /** A page has one slow request at a time. This calls the last one off. */
  beginWork(): AbortSignal {
    this.#work.abort();
    this.#work = new AbortController();
    return this.#work.signal;
  }
}
