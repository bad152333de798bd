import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { WebSocket } from 'ws';
import { WebServer } from '../../../host/node/http/server.ts';
import { listen } from '../../../host/node/listen.ts';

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

/** A page's socket. `latest` has the newest message of each type. */
export async function visit(port, { query = '', ...options } = {}) {
  const socket = new WebSocket(`ws://127.0.0.1:${port}/ws${query}`, options);
  const latest = {};
  const waiting = new Map();
  let lastId = 0;
  socket.on('message', (data) => {
    const message = JSON.parse(data);
    latest[message.type] = message;
    if (message.type !== 'reply') return;
    waiting.get(message.id)?.(message);
    waiting.delete(message.id);
  });
  const closed = new Promise((resolve) => socket.on('close', resolve));
  await once(socket, 'open');
  socket.on('error', () => {});
  const ask = (request) =>
    new Promise((resolve) => {
      waiting.set(++lastId, resolve);
      socket.send(JSON.stringify({ id: lastId, ...request }));
    });
  await ask({ type: 'ping' });
  return { socket, latest, closed, ask };
}
