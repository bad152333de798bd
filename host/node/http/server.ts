import { createServer, type IncomingMessage, type Server } from 'node:http';
import type { Duplex } from 'node:stream';
import { type WebSocket, WebSocketServer } from 'ws';
import { Alarm, type Clock } from '../../base/clock.ts';
import { Failure } from '../../base/errors.ts';
import { liveState } from '../../table/live-state.ts';
import { carryOut } from '../../web/actions.ts';
import { Broadcast } from '../../web/broadcast.ts';
import type { PageRequest } from '../../web/messages.ts';
import type { Parts } from '../../web/parts.ts';
import { MAX_REQUEST_BYTES } from '../../web/requests.ts';
import { Visitor } from '../../web/visitor.ts';
import { explain } from '../../words/english.ts';
import { isForeign, type Lan, mayControl } from './guard.ts';
import { Pages, respond } from './static-files.ts';

const MAX_VISITORS = 200;
const CHECK_MS = 15_000;

export interface WebOptions {
  readonly parts: Parts;
  readonly clock: Clock;
  /** Where the built app is. */
  readonly folder: string;
  readonly lan?: Lan;
}

/** The companion app's side of the host. Whoever makes it has `http` listen. */
export class WebServer {
  readonly http: Server;
  readonly #options: WebOptions;
  readonly #sockets = new WebSocketServer({
    noServer: true,
    maxPayload: MAX_REQUEST_BYTES,
    clientTracking: false,
  });
  readonly #broadcast: Broadcast;
  readonly #checks: Alarm;

  constructor(options: WebOptions) {
    const { parts, clock, folder, lan } = options;
    this.#options = options;
    this.#broadcast = new Broadcast(parts, clock);
    this.#checks = new Alarm(clock);
    const pages = new Pages(folder, () => liveState(parts.table.state, parts.boardInfo.status));
    this.http = createServer(
      { requestTimeout: 10_000, headersTimeout: 10_000 },
      (request, response) => {
        if (isForeign(request, lan))
          respond(request, response, 403, '.txt', 'Open the address that Sowlight printed.\n');
        else pages.serve(request, response);
      },
    );
    this.http.maxConnections = 4 * MAX_VISITORS;
    this.http.on('upgrade', (request, stream, head) => this.#upgrade(request, stream, head));
    this.#check();
  }

  get watched(): boolean {
    return this.#broadcast.visitors.size > 0;
  }

  stop(): void {
    this.#checks.clear();
    this.#broadcast.stop();
    this.http.close();
    this.http.closeAllConnections();
  }

  #check(): void {
    for (const visitor of this.#broadcast.visitors) visitor.check();
    this.#checks.set(CHECK_MS, () => this.#check());
  }

  #upgrade(request: IncomingMessage, stream: Duplex, head: Buffer): void {
    const { lan } = this.#options;
    const [path, query] = (request.url ?? '').split('?');
    const control = mayControl(new URLSearchParams(query), lan);
    // Watchers cannot take the last places from those who play.
    const full = this.#broadcast.visitors.size >= (control ? MAX_VISITORS : MAX_VISITORS - 20);
    const refusal = isForeign(request, lan)
      ? '403 Forbidden'
      : path !== '/ws'
        ? '404 Not Found'
        : full && '503 Service Unavailable';
    if (refusal)
      stream
        .on('error', () => {})
        .end(`HTTP/1.1 ${refusal}\r\nConnection: close\r\n\r\n`, () => stream.destroy());
    else
      this.#sockets.handleUpgrade(request, stream, head, (socket) =>
        this.#welcome(socket, control),
      );
  }

  #welcome(socket: WebSocket, control: boolean): void {
    const visitor: Visitor = new Visitor(socket, control, this.#options.clock, (request) => {
      const { id } = request;
      this.#answer(visitor, request).then(
        (value) => visitor.send({ type: 'reply', id, ok: true, value }),
        (error) => visitor.send({ type: 'reply', id, ok: false, reason: explain(error) }),
      );
    });
    socket.on('close', () => this.#broadcast.remove(visitor));
    this.#broadcast.add(visitor);
  }

  async #answer(visitor: Visitor, request: PageRequest): Promise<unknown> {
    if (request.type === 'ping') return undefined;
    const watching = request.type === 'follow' && request.feed === 'wall';
    if (!visitor.control && !watching)
      throw new Failure('You can only watch. To play, scan the code that the host shows.');
    if (request.type === 'follow') return this.#broadcast.follow(visitor, request.feed, request.on);
    return carryOut(this.#options.parts, visitor, request);
  }
}
