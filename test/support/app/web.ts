import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { WebSocket } from 'ws';
import { WebServer } from '../../../host/node/http/server.ts';
import { listen } from '../../../host/node/listen.ts';
import { SOCKET_WORDS } from '../../../host/rpc/channel.ts';
import { pageOver } from './page.ts';

/** Serves the app for a game from `makeBoardGame`, on loopback. */
export async function serve({ openPages, clock }, options = {}) {
  const pages = openPages();
  const server = new WebServer({
    pages,
    clock,
    ...options,
    folder: fileURLToPath(new URL('../../../dist/app', import.meta.url)),
  });
  return Object.assign(server, {
    pages,
    port: await listen(server.http, 0, { lan: false, orNext: false }),
  });
}

/** A page that follows the game, over a WebSocket. */
export async function visit(port, { query = '', ...options } = {}) {
  const socket = new WebSocket(`ws://127.0.0.1:${port}/ws${query}`, options);
  const { page, receive } = pageOver((text) => socket.send(text));
  socket.on('message', (data) => String(data) in SOCKET_WORDS || receive(data));
  const closed = new Promise((resolve) => socket.on('close', resolve));
  await once(socket, 'open');
  socket.on('error', () => {});
  await page.follow('play.table');
  return Object.assign(page, { socket, closed });
}
