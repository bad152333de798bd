import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { runCli, tempFolder, waitFor } from '../../support/cli/cli.ts';
import {
  openBroker,
  publish,
  says,
  startHost,
  startWatcher,
  subscribe,
} from '../../support/mqtt/mqtt-clients.ts';

describe('a mirrored table', () => {
  test('publishes its state, moves and result, and goes offline on a clean exit', async () => {
    const broker = await openBroker();
    const topics = await subscribe(broker);
    const host = startHost(broker.url, ['--position', '1,0,0,0,0,0/0,0,0,0,5,0 20-22 south']);
    await topics.is('online');
    await topics.until('state', { version: 1, toMove: 'south', stores: [20, 22], moves: '' });

    host.send('1');
    await topics.until('event', { type: 'result', winner: 'south', stores: [26, 22] });
    expect(topics.all('event')[0]).toMatchObject({ type: 'move', pit: 1, captured: 6 });
    expect(topics.all('state').at(-1)).toMatchObject(await host.until((state) => state.over));

    expect(await host.stop()).toBe(0);
    await topics.is('offline');
    await (await subscribe(broker)).is('offline');
  });

  test('goes offline when its host is killed, and can then be forgotten', async () => {
    const broker = await openBroker();
    const topics = await subscribe(broker);
    const host = startHost(broker.url);
    await topics.is('online');
    const forget = () => runCli(['forget', 'kitchen', '--mqtt', broker.url]);
    expect(forget()).toMatchObject({ status: 1, stderr: expect.stringContaining('is online') });

    await host.stop('SIGKILL');
    await topics.is('offline');
    publish(broker, 'command', 'left lying', ['-r']);
    expect(forget()).toMatchObject({ status: 0, stderr: 'The broker has forgotten "kitchen".\n' });

    const later = await subscribe(broker);
    publish(broker, 'event', { marker: true });
    await later.until('event');
    expect(['state', 'availability', 'command'].flatMap(later.texts)).toEqual([]);
  });

  test('puts back a state that was altered, replayed or oversized, and its watcher follows', async () => {
    const broker = await openBroker();
    const topics = await subscribe(broker);
    const host = startHost(broker.url);
    const watcher = startWatcher(broker.url);
    await watcher.until(({ ply }) => ply === 0);
    const first = await topics.until('state');
    host.send('1');
    const state = await topics.until('state', { ply: 1 });
    const altered = { ...state, revision: 77, host: { ...state.host, serial: 999 } };
    for (const [at, wrong] of [altered, first, { padding: 'x'.repeat(40_000) }].entries()) {
      publish(broker, 'state', wrong, ['-r']);
      await topics.until('state', { ply: 1, host: { serial: state.host.serial + at + 1 } });
    }
    host.send('1');
    await watcher.until(({ ply }) => ply === 2);
    expect(watcher.states.findLastIndex(({ ply }) => ply === 0)).toBeLessThan(
      watcher.states.findIndex(({ ply }) => ply === 1),
    );
  });

  test('obeys no command unless it was asked to', async () => {
    const broker = await openBroker();
    const topics = await subscribe(broker);
    const host = startHost(broker.url);
    const { game, revision } = await topics.until('state');
    publish(broker, 'command', { type: 'move', pit: 1, game, revision });
    // The host mends this, which shows that it has read all that came before.
    publish(broker, 'availability', 'offline');
    await waitFor(() =>
      expect(topics.texts('availability').slice(1)).toEqual(['offline', 'online']),
    );
    host.send('2');
    await topics.until('state', { moves: '2' });
    expect(topics.all('reply')).toEqual([]);
  });

  test('applies a repeated move once, and refuses it after an undo or a new game', async () => {
    const broker = await openBroker();
    const topics = await subscribe(broker);
    startHost(broker.url, ['--mqtt-control']);
    const { game, revision } = await topics.until('state');
    let count = 0;
    const send = (command) => {
      const id = String(++count);
      publish(broker, 'command', { ...command, id });
      return topics.until('reply', { id });
    };
    const move = { type: 'move', pit: 1, game, revision };
    publish(broker, 'command', { ...move, pit: 2, padding: 'x'.repeat(17_000) });
    publish(broker, 'command', '{"type":');

    const moved = await send(move);
    expect(moved.ok).toBe(true);
    expect((await send(move)).ok).toBe(false);
    const undone = await send({ type: 'undo', game, revision: moved.revision });
    expect(undone.ok).toBe(true);
    expect((await send(move)).ok).toBe(false);
    expect((await send({ type: 'new', game, revision: undone.revision })).ok).toBe(true);
    expect((await send(move)).ok).toBe(false);
    expect(topics.all('event').map(({ type }) => type)).toEqual(['move', 'undo', 'start']);
  });

  test('ignores a retained command each time that it connects', async () => {
    const broker = await openBroker();
    const topics = await subscribe(broker);
    const home = tempFolder();
    const first = startHost(broker.url, [], { home });
    first.send('1');
    const { game, revision } = await topics.until('state', { ply: 1 });
    await first.stop();
    publish(broker, 'command', { type: 'new', game, revision }, ['-r']);

    for (const id of ['first', 'second']) {
      await topics.is('offline');
      const host = startHost(broker.url, ['--mqtt-control'], { home });
      await topics.is('online');
      publish(broker, 'command', { type: 'redo', id, game, revision });
      await topics.until('reply', { id, game, revision });
      await host.stop();
    }
    expect(topics.all('reply')).toHaveLength(2);
  });

  test('reports another host with the same name, and neither is thrown off', async () => {
    const broker = await openBroker();
    const topics = await subscribe(broker);
    const hosts = [startHost(broker.url), startHost(broker.url)];
    for (const host of hosts) await says(host, 'Another host is using the table name "kitchen"');
    await hosts[0].stop();
    hosts[1].send('3');
    await topics.until('state', { moves: '3' });
    await topics.is('online');
    for (const host of hosts) expect(host.stderr).not.toContain('No connection');
    expect(topics.all('state').length).toBeLessThan(10);
  });
});

describe('watch', () => {
  test('lists the tables that are online, and no others', async () => {
    const broker = await openBroker();
    const hosts = ['attic', 'kitchen', 'shed'].map((name) =>
      startHost(broker.url, ['--table', name]),
    );
    const watchers = ['attic', 'kitchen', 'shed'].map((name) =>
      startWatcher(broker.url, ['--table', name]),
    );
    hosts[1].send('3');
    for (const watcher of watchers) await watcher.until(() => true);
    await hosts[2].stop();

    const { stdout } = runCli(['watch', '--mqtt', broker.url]);
    expect(stdout).toMatch(/^attic {4}kalah.*0-0.*\nkitchen {2}kalah.*1-0.*\n$/);
    expect(runCli(['watch', '--json', '--mqtt', broker.url]).states).toMatchObject([
      { table: 'attic', ply: 0 },
      { table: 'kitchen', ply: 1 },
    ]);
  });

  test('shows a latecomer the present position on a simulated board, and follows it', async () => {
    const broker = await openBroker();
    const topics = await subscribe(broker);
    const host = startHost(broker.url);
    host.send('3\n6');
    await topics.until('state', { ply: 2 });

    const watcher = startWatcher(broker.url, ['--sim']);
    await watcher.until((state) => state.board === 'connected');
    expect(watcher.states[0]).toMatchObject({ ply: 2, south: [4, 4, 0, 5, 5, 0] });
    watcher.send('1');
    await says(watcher, 'only watching');
    host.send('2');
    await watcher.until((state) => state.ply === 3);
    expect(watcher.state).toEqual({
      ...(await host.until((s) => s.ply === 3)),
      board: 'connected',
    });

    await host.stop();
    await watcher.until((state) => state.away.length === 2);
    expect(await watcher.stop()).toBe(0);
  });

  test("saves a table's rules as a file that plays the same game, and overwrites nothing", async () => {
    const broker = await openBroker();
    const topics = await subscribe(broker);
    startHost(broker.url, ['--seeds', '5', '--pie', '--majority']);
    const { rules } = await topics.until('state');
    const file = join(tempFolder(), 'theirs.txt');
    const save = (table) =>
      runCli(['watch', '--mqtt', broker.url, '--table', table, '--save-rules', file]);

    expect(save('attic')).toMatchObject({ status: 1, stderr: expect.stringContaining('no table') });
    expect(existsSync(file)).toBe(false);
    expect(save('kitchen').status).toBe(0);
    const saved = readFileSync(file, 'utf8');
    expect(runCli(['sim', '--json', '--rules', file]).states[0].rules).toEqual(rules);
    expect(save('kitchen').status).toBe(2);
    expect(readFileSync(file, 'utf8')).toBe(saved);
    const piped = runCli([
      'watch',
      '--mqtt',
      broker.url,
      '--table',
      'kitchen',
      '--save-rules',
      '-',
    ]);
    expect(piped).toMatchObject({ status: 0, stdout: saved });
  });
});
