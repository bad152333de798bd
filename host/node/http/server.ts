import { createServer, type IncomingMessage, type Server } from 'node:http';
import type { Duplex } from 'node:stream';
import { WebSocketServer } from 'ws';
import type { Clock } from '../../base/clock.ts';
import { MAX_PACKET_BYTES } from '../../mqtt/client/packet-bounds.ts';
import { MAX_REQUEST_BYTES } from '../../rpc/channel.ts';
import type { PageHost } from '../../rpc/page-host.ts';
import { type Exposure, isForeign, mayBeProxied, mayControl } from './guard.ts';
import { mqttStream } from './mqtt-stream.ts';
import { respond } from './respond.ts';
import { socketChannel } from './socket-channel.ts';
import { type ServedFiles, StaticFiles } from './static-files.ts';

const MAX_VISITORS = 200;
const MAX_MQTT_CLIENTS = 300;
const FULL = '503 Service Unavailable';
const FOREIGN =
  'Open the address that Sowlight printed. Behind a proxy, it needs the setting "public address".\n';
const TEACHER_ONLY = "In a class, this needs the ?token= of the teacher's link.\n";
/** The app, its files and the state. */
const OWN_PATHS = /^\/(api\/state|[^/]+\.\w+)?$/;

export interface WebOptions extends ServedFiles {
  readonly pages: Pick<PageHost, 'open' | 'state' | 'welcome' | 'runsClass'>;
  readonly clock: Clock;
  /** Takes each connection to `/mqtt`. */
  readonly broker?: (stream: Duplex, proxied: boolean) => void;
  /** Where any other path leads, relative to the app. Without it, such a path is not found. */
  readonly redirect?: (path: string, search: string) => string;
  /** Without it, the server is for this computer alone. */
  readonly exposure?: Exposure;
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
  readonly #mqttSockets = new WebSocketServer({
    noServer: true,
    maxPayload: 2 * MAX_PACKET_BYTES,
    handleProtocols: (offered) => offered.has('mqtt') && 'mqtt',
  });

  constructor(options: WebOptions) {
    const { pages, exposure, site, redirect } = options;
    this.#options = options;
    const files = new StaticFiles(options, () => pages.state, exposure?.publicAddress);
    const base = exposure?.publicAddress?.pathname ?? '/';
    this.http = createServer(
      { requestTimeout: 10_000, headersTimeout: 10_000 },
      (request, response) => {
        const { path, search } = this.#targetOf(request);
        if (isForeign(request, exposure)) respond(request, response, 403, '.txt', FOREIGN);
        // Without its slash, the page would look for its files one folder up.
        else if (path === '') response.writeHead(302, { location: `${base}${search}` }).end();
        else if (
          path === '/api/state' &&
          pages.runsClass &&
          !mayControl(request, new URLSearchParams(search), exposure)
        )
          respond(request, response, 403, '.txt', TEACHER_ONLY);
        else if (redirect && path !== site?.path && !OWN_PATHS.test(path))
          response.writeHead(302, { location: `${base}${redirect(path, search)}` }).end();
        else files.serve(path, request, response);
      },
    );
    this.http.maxConnections = 4 * MAX_VISITORS;
    this.http.on('upgrade', (request, stream, head) => this.#upgrade(request, stream, head));
  }

  stop(): void {
    this.http.close();
    this.http.closeAllConnections();
    for (const socket of this.#mqttSockets.clients) socket.terminate();
  }

  /** A proxy may take the public address's path off a request, or leave it on. */
  #targetOf({ url = '' }: IncomingMessage): { path: string; search: string } {
    const [whole = ''] = url.split('?');
    const base = this.#options.exposure?.publicAddress?.pathname ?? '/';
    const path = `${whole}/`.startsWith(base) ? whole.slice(base.length - 1) : whole;
    return { path, search: url.slice(whole.length) };
  }

  #upgrade(request: IncomingMessage, stream: Duplex, head: Buffer): void {
    const { pages, broker, clock, exposure } = this.#options;
    const { path, search } = this.#targetOf(request);
    const refuse = (status: string): void =>
      void stream
        .on('error', () => {})
        .end(`HTTP/1.1 ${status}\r\nConnection: close\r\n\r\n`, () => stream.destroy());
    if (isForeign(request, exposure)) refuse('403 Forbidden');
    else if (path === '/ws') {
      const control = mayControl(request, new URLSearchParams(search), exposure);
      // Watchers cannot take the last places from those who play.
      if (pages.open >= (control ? MAX_VISITORS : MAX_VISITORS - 20)) refuse(FULL);
      else
        this.#sockets.handleUpgrade(request, stream, head, (socket) =>
          pages.welcome(socketChannel(socket, clock, control), control),
        );
    } else if (path !== '/mqtt' || !broker) refuse('404 Not Found');
    else if (this.#mqttSockets.clients.size >= MAX_MQTT_CLIENTS) refuse(FULL);
    else
      this.#mqttSockets.handleUpgrade(request, stream, head, (socket) =>
        broker(mqttStream(socket, clock), mayBeProxied(request, exposure)),
      );
  }
}
