import type { WebSocket } from 'ws';
import { Budget } from '../base/budget.ts';
import type { Clock } from '../base/clock.ts';
import type { Feed, HostMessage, PageRequest } from './messages.ts';
import { parseRequest } from './requests.ts';

const REQUESTS_PER_SECOND = 30;
const MAX_UNSENT_BYTES = 1_000_000;
const POLICY_VIOLATION = 1008;

/** One page's connection. */
export class Visitor {
  readonly control: boolean;
  readonly feeds = new Set<Feed>();
  readonly #socket: WebSocket;
  #work = new AbortController();
  #answered = true;

  constructor(
    socket: WebSocket,
    control: boolean,
    clock: Clock,
    handle: (request: PageRequest) => void,
  ) {
    this.#socket = socket;
    this.control = control;
    const budget = new Budget(clock, REQUESTS_PER_SECOND, 2 * REQUESTS_PER_SECOND);
    // After an error the socket closes by itself.
    socket.on('error', () => {});
    socket.on('close', () => this.#work.abort());
    socket.on('pong', () => {
      this.#answered = true;
    });
    socket.on('message', (data) => {
      if (socket.readyState !== socket.OPEN) return;
      if (!budget.spend()) return socket.close(POLICY_VIOLATION, 'Too many messages');
      const request = parseRequest(data.toString());
      if (typeof request === 'number')
        this.send({
          type: 'reply',
          id: request,
          ok: false,
          reason: 'The host does not understand that. Reload the page.',
        });
      else handle(request);
    });
  }

  send(message: HostMessage): void {
    this.sendText(JSON.stringify(message));
  }

  /** A page that cannot keep up is dropped, and will get the present state when it reconnects. */
  sendText(text: string): void {
    if (this.#socket.bufferedAmount > MAX_UNSENT_BYTES) this.drop();
    else this.#socket.send(text);
  }

  /** A page has one slow request at a time. This calls the last one off. */
  beginWork(): AbortSignal {
    this.#work.abort();
    this.#work = new AbortController();
    return this.#work.signal;
  }

  /** Drops a page that has not answered the last check, as a sleeping phone does not. */
  check(): void {
    if (!this.#answered) this.drop();
    else this.#socket.ping();
    this.#answered = false;
  }

  drop(): void {
    this.#socket.terminate();
  }
}
