import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { expect, onTestFinished, test } from 'vitest';
import { startCli, waitFor } from '../../support/cli/cli.ts';
import {
  openBroker,
  says,
  startHost,
  startWatcher,
  subscribe,
} from '../../support/mqtt/mqtt-clients.ts';

/** A port where `answer` decides what becomes of each connection, counted from 1. */
async function openDoor(answer) {
  const sockets = [];
  const server = createServer((socket) => {
    answer(socket, sockets.push(socket.on('error', () => {})));
  }).listen(0, '127.0.0.1');
  onTestFinished(() => {
    server.close();
    for (const socket of sockets) socket.destroy();
  });
  await once(server, 'listening');
  return { url: `mqtt://127.0.0.1:${server.address().port}`, sockets };
}

function passOn(socket, broker) {
  const onward = connect(broker.port, '127.0.0.1').on('error', () => socket.destroy());
  socket.on('close', () => onward.destroy());
  socket.pipe(onward).pipe(socket);
}

test('after 1,000 changes with the broker away, only the present state goes out', async () => {
  const broker = await openBroker();
  let open = true;
  const door = await openDoor((socket) => (open ? passOn(socket, broker) : socket.destroy()));
  const topics = await subscribe(broker);
  const host = startHost(door.url);
  await topics.is('online');
  open = false;
  door.sockets[0].destroy();
  await says(host, 'No connection');
  await topics.is('offline');
  const before = topics.all('state').length;

  host.send(`${'1\nundo\n'.repeat(500)}3`);
  await waitFor(() => expect(host.stdout.slice(-1000)).toContain('"revision":1001'));
  open = true;
  await topics.is('online');
  expect(topics.all('state').slice(before)).toMatchObject([{ revision: 1001, moves: '3' }]);
  expect(topics.all('event')).toEqual([]);
  expect(host.stderr.match(/No connection/g)).toHaveLength(1);
});

test('a broker that restarts gets its retained messages again, and a watcher catches up', async () => {
  const broker = await openBroker();
  const host = startHost(broker.url);
  const watcher = startWatcher(broker.url);
  await watcher.until(() => true);
  await broker.stop();
  await watcher.until((state) => state.away.length === 2);
  host.send('3\n6');
  await host.until((state) => state.ply === 2);

  await broker.start();
  await watcher.until((state) => state.ply === 2 && state.away.length === 0);
  const latecomer = await subscribe(broker, ['--retained-only']);
  await latecomer.until('state', { moves: '3 6' });
  await latecomer.is('online');
});

test('a broker that refuses at first is tried until it accepts, with one message', async () => {
  const [strict, open] = [await openBroker({ users: { ada: 'right' } }), await openBroker()];
  const door = await openDoor((socket, count) => passOn(socket, count <= 3 ? strict : open));
  const topics = await subscribe(open);
  const host = startHost(door.url.replace('//', '//ada:wrong@'));
  host.send('1');
  await topics.until('state', { moves: '1' });
  await says(host, 'Connected to the broker');
  expect(door.sockets).toHaveLength(4);
  expect(host.stderr.match(/refuses the user name or password/g)).toHaveLength(1);
});

test('a broker that never answers holds up neither the game nor the exit', async () => {
  const door = await openDoor(() => {});
  const host = startHost(door.url);
  const [listing, forgetting] = [['watch'], ['forget', 'kitchen']].map((args) =>
    startCli([...args, '--mqtt', door.url]),
  );
  host.send('1');
  await host.until((state) => state.ply === 1);
  await waitFor(() => expect(door.sockets).toHaveLength(3));
  expect(host.stderr).not.toContain('No connection');
  expect(await forgetting.stop('SIGINT')).toBe(1);
  expect(forgetting.stderr).toContain('Nothing was changed');

  expect(await listing.exited).toBe(1);
  expect(listing.stderr).toMatch(/^No connection.*gone quiet.*\n$/);
  await waitFor(() => expect(door.sockets).toHaveLength(4));
  await says(host, 'gone quiet');
  expect(await host.stop()).toBe(0);
});

test('a frozen broker is noticed, holds up nothing, and is used again when it thaws', async () => {
  const broker = await openBroker();
  const [host, leaver] = [startHost(broker.url), startWatcher(broker.url)];
  await leaver.until(() => true);
  broker.freeze();
  host.send('3\n6');
  await host.until((state) => state.ply === 2);
  expect(await leaver.stop()).toBe(0);
  expect(host.stderr).not.toContain('No connection');

  await says(host, 'gone quiet');
  host.send('2');
  broker.thaw();
  const topics = await subscribe(broker);
  await topics.until('state', { moves: '3 6 2' });
  await topics.is('online');
});
