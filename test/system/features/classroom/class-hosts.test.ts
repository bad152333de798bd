import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import mqtt from 'mqtt';
import { expect, onTestFinished, test } from 'vitest';
import { RULE_SETS } from '../../../../host/engine/index.ts';
import { visit } from '../../../support/app/web.ts';
import { runCli, startCli, tempFolder, waitFor } from '../../../support/cli/cli.ts';
import { startClass } from '../../../support/features/class.ts';

const PLAY = ['play', '--no-board', '--no-web', '--json', '--first', 'south'];

async function connect(url, options) {
  const client = await mqtt.connectAsync(url, { reconnectPeriod: 0, ...options }, false);
  onTestFinished(() => client.endAsync(true));
  return client;
}

const willOf = (topic) => ({
  will: { topic: topic.replace('state', 'availability'), payload: 'offline' },
});

/** `heard` has the last payload of every topic. */
async function watch(room, username = room.key) {
  const watcher = await connect(room.broker, { username });
  const heard = new Map();
  watcher.on('message', (topic, payload) => heard.set(topic, String(payload)));
  await watcher.subscribeAsync('#');
  return { watcher, heard };
}

test('hosts join a class, which obeys its teacher alone', async () => {
  const room = await startClass();
  expect(room.cli.stdout).toMatch(/scan this, or open http:..127.0.0.1:\d+.table.[a-z]{8}\n█/);
  const pupil = startCli([...PLAY, '--class', room.link, '--table', 'owls']);
  const { watcher, heard } = await watch(room, ` ${room.key.toUpperCase()}/`);
  const [owls] = await waitFor(() =>
    [...heard].find(([, text]) => text.includes('"owls"')).slice(),
  );

  for (const topic of [owls, 'sowlight/red/state', 'sowlight-class/orders', 'elsewhere'])
    await watcher.publishAsync(topic, 'forged', { qos: 1, retain: true });
  await expect(connect(room.broker, { username: room.key, ...willOf(owls) })).rejects.toMatchObject(
    {
      code: 2,
    },
  );
  await expect(watcher.subscribeAsync('$SYS/#')).rejects.toThrow();

  const teacher = await visit(room.port, { query: room.query });
  expect((await teacher.ask({ type: 'teacher.sendGame', rules: RULE_SETS.relay })).ok).toBe(true);
  await pupil.until(({ rules }) => rules.name === 'relay');
  await waitFor(() => expect(heard.get(owls)).toContain('relay'));
  expect([...heard.values()]).not.toContain('forged');

  await teacher.ask({ type: 'teacher.newClass', name: '5B' });
  await pupil.until(({ rules }) => rules.name === 'kalah');
  const later = await watch(room);
  await waitFor(() => expect(later.heard.get(owls)).toMatch(/"name":"kalah".*"title":"owls"/));

  await teacher.ask({ type: 'teacher.renewLink' });
  await waitFor(() => expect(pupil.stderr).toContain('its key is missing, wrong or old'));
  expect(watcher.connected).toBe(false);
  const { link } = (await teacher.ask({ type: 'teacher.orders' })).value;
  await room.restart();
  await waitFor(() => expect(room.cli.stdout).toContain(`or open ${link}\n`));
  await expect(watch(room)).rejects.toMatchObject({ code: 5 });
  expect(await room.cli.stop()).toBe(0);
});

test("a host with a board gets its game of the round, and keeps a deleted class's names nowhere", async () => {
  const room = await startClass();
  const home = tempFolder();
  const board = startCli(['sim', '--no-web', '--json', '--class', room.link], { home });
  const teacher = await visit(room.port, { query: room.query });
  const ask = async (type, fields) =>
    (await teacher.ask({ type: `teacher.${type}`, ...fields })).value;
  const { heard } = await watch(room);
  await ask('addPupils', { names: ['Zoë', 'Ben'] });
  await ask('startTournament', { system: 'round-robin', rules: { ...RULE_SETS.kalah, seeds: 1 } });
  let state = await board.until(({ seats }) => seats.south.name === 'Zoë');
  while (!state.over) {
    const { ply, toMove } = state;
    board.send(String(state[toMove].findIndex(Boolean) + 1));
    state = await board.until((next) => next.ply > ply);
  }
  await waitFor(async () =>
    expect((await ask('tournament')).rounds[0].pairings[0].result.winner).toBe(state.winner),
  );
  // The receipt, which is sent just after that news, must not push it out.
  await waitFor(() => expect([...heard.values()].join()).toContain('"done":true'));
  const { table } = (await ask('tournament')).rounds[0].pairings[0];
  expect(board.stderr).toContain(`this table is ${table.title}.`);

  await ask('deleteClass', { id: 'first' });
  await board.until(({ seats }) => seats.south.name === 'Player 1');
  expect(await board.stop()).toBe(0);
  const files = readdirSync(home, { recursive: true, withFileTypes: true }).filter((each) =>
    each.isFile(),
  );
  const texts = files.map(({ parentPath, name }) => readFileSync(join(parentPath, name), 'utf8'));
  expect(texts.filter((text) => text.includes('Zoë'))).toEqual([]);
  expect(texts.join()).toContain('Player 1');
});

test('without a link nothing is read or written, and wrong keys do not lock out the right one', async () => {
  const room = await startClass();
  const mirrored = startCli([...PLAY, '--mqtt', room.broker]);
  const guesses = [undefined, '', room.key.slice(1), ...Array(50).fill('aaaaaaaa')].map(
    (username) => connect(room.broker, { username }).catch(({ code }) => code),
  );
  await watch(room);
  expect(new Set(await Promise.all(guesses))).toEqual(new Set([5]));

  const status = async (path) => (await fetch(`http://127.0.0.1:${room.port}${path}`)).status;
  expect(await status(`/api/state${room.query}`)).toBe(200);
  for (const query of ['', `?token=${room.key}`]) {
    expect(await status(`/api/state${query}`)).toBe(403);
    const page = await visit(room.port, { query });
    onTestFinished(() => page.socket.terminate());
    expect((await page.follow('wall.tables')).reason).toSay(/teacher/);
    expect([page.abilities.features, page.news]).toEqual([[], {}]);
  }
  await waitFor(() => expect(mirrored.stderr).toContain('join with --class'));
});

test.each([
  [['play', '--class', 'http://host:4848/table'], /link looks like/],
  [['sim', '--class', 'host:4848', '--mqtt', 'embedded'], /cannot be used with/],
])('%s is bad usage', (args, why) => {
  expect(runCli(args)).toMatchObject({ status: 2, stderr: expect.stringMatching(why) });
});

test('a second class on the same folder is refused, and a killed one can be started again', async () => {
  const room = await startClass();
  const second = runCli(['class', '--web', '0'], { home: room.home });
  expect(second).toMatchObject({ status: 1, stdout: '' });
  expect(second.stderr).toContain('The class is already running');
  await room.restart();
  expect(room.cli.stdout).toContain(room.link);
});
