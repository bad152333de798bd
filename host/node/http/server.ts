import { createServer, type IncomingMessage, type Server } from 'node:http';
import type { Duplex } from 'node:stream';
import { WebSocketServer } from 'ws';
import type { Clock } from '../../base/clock.ts';
import { MAX_REQUEST_BYTES } from '../../web/channel.ts';
import type { Lobby } from '../../web/lobby.ts';
import { isForeign, type Lan, mayControl } from './guard.ts';
import { socketChannel } from './socket-channel.ts';
import { respond, StaticFiles } from './static-files.ts';

const MAX_VISITORS = 200;

export interface WebOptions {
  readonly pages: Pick<Lobby, 'open' | 'state' | 'welcome'>;
  readonly clock: Clock;
  /** Where the built app is. */
  readonly folder: string;
  readonly lan?: Lan;
}

/** Brings browsers to the app's files and to the host's pages. Whoever makes it has `http` listen. */
export class WebServer {
  readonly http: Server;
  readonly #options: WebOptions;
  readonly #sockets = new WebSocketServer({
    noServer: true,
    maxPayload: MAX_REQUEST_BYTES,
    clientTracking: false,
  });

  constructor(options: WebOptions) {
    const { pages, folder, lan } = options;
    this.#options = options;
    const files = new StaticFiles(folder, () => pages.state);
    this.http = createServer(
      { requestTimeout: 10_000, headersTimeout: 10_000 },
      (request, response) => {
        if (isForeign(request, lan))
          respond(request, response, 403, '.txt', 'Open the address that Sowlight printed.\n');
        else files.serve(request, response);
      },
    );
    this.http.maxConnections = 4 * MAX_VISITORS;
    this.http.on('upgrade', (request, stream, head) => this.#upgrade(request, stream, head));
  }

  stop(): void {
    this.http.close();
    this.http.closeAllConnections();
  }

  #upgrade(request: IncomingMessage, stream: Duplex, head: Buffer): void {
    const { pages, clock, lan } = this.#options;
    const [path, query] = (request.url ?? '').split('?');
    const control = mayControl(new URLSearchParams(query), lan);
    // Watchers cannot take the last places from those who play.
    const full = pages.open >= (control ? MAX_VISITORS : MAX_VISITORS - 20);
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
        pages.welcome(socketChannel(socket, clock), control),
      );
  }
}
