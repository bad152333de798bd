import { createHmac } from 'node:crypto';
import { expect, test } from 'vitest';
import { runCli, startCli, tempFolder } from '../../support/cli/cli.ts';
import {
  inviteOf,
  openBroker,
  publish,
  says,
  startHost,
  subscribe,
} from '../../support/mqtt/mqtt-clients.ts';

test('two boards play a whole game through a swap, a takeback and the death of each', async () => {
  const broker = await openBroker();
  const home = tempFolder();
  const game = ['--pie', '--seeds', '3', '--first', 'south', '--north', 'remote'];
  const startInviter = () => startCli(['sim', '--json', '--mqtt', broker.url, ...game], { home });
  let host = startInviter();
  const invite = await inviteOf(host);
  const startGuest = () => startCli(['join', invite, '--sim', '--json']);
  let guest = startGuest();
  const both = async (check) => {
    await host.until(check);
    return guest.until(check);
  };
  const together = () => both((state) => state.away.length === 0 && state.board === 'connected');
  const moves = [];
  const play = async () => {
    const { toMove, seats, ply, [toMove]: row } = guest.state;
    moves.push(row.findIndex((seeds) => seeds > 0) + 1);
    (seats[toMove].number === 1 ? host : guest).send(moves.at(-1));
    await both((state) => state.ply === ply + 1);
  };

  await together();
  await play();
  guest.send('swap');
  moves.push('swap');
  await both((state) => state.seats.south.kind === 'remote');
  await play();

  guest.send('undo');
  expect(await both((state) => state.request?.by === 2)).toMatchObject({ ply: 3 });
  host.send('undo');
  const { ply } = await both((state) => state.ply < 3 && !state.request);
  moves.length = ply;
  await play();

  await guest.stop('SIGKILL');
  await host.until((state) => state.away.includes(2));
  guest = startGuest();
  await together();
  await play();

  await host.stop('SIGKILL');
  await guest.until((state) => state.away.includes(1));
  host = startInviter();
  expect(await inviteOf(host)).toBe(invite);
  await together();
  await play();

  await broker.restart();
  for (const end of [host, guest]) await says(end, 'Connected to the broker');
  await together();
  while (!guest.state.over) await play();

  expect(guest.state).toEqual(host.state);
  const replay = ['replay', '--json', '--pie', '--seeds', '3', '--moves', moves.join(' ')];
  const [{ stores, winner }] = runCli(replay).states;
  expect(host.state).toMatchObject({ stores, winner });
});

test('--new makes an earlier invite void', async () => {
  const broker = await openBroker();
  const home = tempFolder();
  const first = startHost(broker.url, ['--north', 'remote'], { home });
  const invite = await inviteOf(first);
  await first.stop();
  const second = startHost(broker.url, ['--north', 'remote', '--new'], { home });
  expect(await inviteOf(second)).not.toBe(invite);
  await says(startCli(['join', invite]), 'does not know this invite');
});

test('a guest written from the manual can move, and its message cannot be used again', async () => {
  const broker = await openBroker();
  const topics = await subscribe(broker);
  const host = startHost(broker.url, ['--south', 'remote']);
  const key = (await inviteOf(host)).split('/').at(-1);
  const sealed = (leaf, body) => {
    const mac = createHmac('sha256', key).update(`sowlight/kitchen/${leaf}\n${body}`);
    return `${body.slice(0, -1)},"seals":{"1":"${mac.digest('hex')}"}}`;
  };
  let count = 0;
  const send = (message) => {
    const payload = sealed('command', JSON.stringify({ ...message, link: 'mine', count: ++count }));
    publish(broker, 'command', payload);
    return payload;
  };

  const { game, revision, host: info } = await topics.until('state');
  const [state] = topics.texts('state');
  expect(sealed('state', state.replace(/,"seals":.*/, '}'))).toBe(state);
  send({ type: 'hello', challenge: info.challenge });
  await topics.until('state', { away: [], host: { links: ['mine'] } });
  const move = send({ type: 'move', pit: 3, id: 'move', game, revision });
  await topics.until('reply', { id: 'move', ok: true });

  publish(broker, 'command', move);
  publish(broker, 'command', { type: 'move', pit: 1, game, revision: revision + 1 });
  send({ type: 'bye' });
  await topics.until('state', { away: [1], moves: '3' });
  expect(topics.all('reply').filter(({ id }) => id === 'move')).toHaveLength(1);
});
