import { readdirSync, readFileSync } from 'node:fs';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { extname, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { COMMON_HEADERS, respond } from './respond.ts';

const NOT_BUILT = 'The app has not been built. Run "npm run build".\n';

export interface ServedFiles {
  /** Where the built app is, which is one flat folder. */
  readonly folder: string;
  /** The browser edition, as one page: its path, like `/table`, and where it is built. */
  readonly site?: { readonly path: string; readonly file: string };
}

type SitePage = Record<'plain' | 'gzipped', Buffer>;

/** Answers HTTP: the built app, the browser edition and the state. */
export class StaticFiles {
  readonly #served: ServedFiles;
  readonly #state: () => object | undefined;
  readonly #publicAddress: URL | undefined;
  /** Only what is listed here is ever read, so no path can lead elsewhere. */
  #files: Map<string, Buffer> | undefined;
  /** A class asks for the edition thirty times at once over one Wi-Fi, so it is sent gzipped. */
  #sitePage: SitePage | undefined;

  constructor(served: ServedFiles, state: () => object | undefined, publicAddress?: URL) {
    this.#publicAddress = publicAddress;
    this.#served = served;
    this.#state = state;
  }

  serve(path: string, request: IncomingMessage, response: ServerResponse): void {
    const say = (status: number, text: string): void =>
      respond(request, response, status, '.txt', text);
    const name = path === '/' ? 'index.html' : path.slice(1);
    const { folder, site } = this.#served;
    if (request.method !== 'GET' && request.method !== 'HEAD') {
      response.setHeader('allow', 'GET, HEAD');
      say(405, 'Only GET is answered here.\n');
    } else if (name === 'api/state') {
      const state = this.#state();
      if (state) respond(request, response, 200, '.json', JSON.stringify(state));
      else say(503, 'The table has not been found yet.\n');
    } else if (path === site?.path) {
      this.#sitePage ??= loadSitePage(site.file, site.path);
      if (this.#sitePage) sendSitePage(this.#sitePage, request, response);
      else say(503, NOT_BUILT);
    } else if (site && path.toLowerCase().replace(/\/$/, '') === site.path) {
      // As it may be typed from a whiteboard.
      const location = `${path.endsWith('/') ? '..' : '.'}${site.path}`;
      response.writeHead(302, { location }).end();
    } else {
      this.#files ??= loadFolder(folder);
      const file = this.#files?.get(name);
      if (file) respond(request, response, 200, extname(name), file, this.#publicAddress);
      else if (this.#files) say(404, 'There is no such page.\n');
      else say(503, NOT_BUILT);
    }
  }
}

function loadFolder(folder: string): Map<string, Buffer> | undefined {
  try {
    return new Map(readdirSync(folder).map((name) => [name, readFileSync(join(folder, name))]));
  } catch {
    return undefined;
  }
}

function loadSitePage(file: string, path: string): SitePage | undefined {
  try {
    const mark = `<meta name="served-as" content="${path.slice(1)}">`;
    const plain = Buffer.from(readFileSync(file, 'utf8').replace('<title>', `${mark}<title>`));
    return { plain, gzipped: gzipSync(plain) };
  } catch {
    return undefined;
  }
}

function sendSitePage(page: SitePage, request: IncomingMessage, response: ServerResponse): void {
  const gzip = /\bgzip\b/.test(request.headers['accept-encoding'] ?? '');
  response
    .writeHead(200, {
      ...COMMON_HEADERS,
      'content-type': 'text/html; charset=utf-8',
      // The rest of its policy is in the page.
      'content-security-policy': "frame-ancestors 'none'",
      ...(gzip && { 'content-encoding': 'gzip' }),
    })
    .end(gzip ? page.gzipped : page.plain);
}
