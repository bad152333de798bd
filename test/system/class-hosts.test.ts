import mqtt from 'mqtt';
import { expect, onTestFinished, test } from 'vitest';
import { RULE_SETS } from '../../host/engine/index.ts';
import { startClass } from '../support/class.ts';
import { runCli, startCli, waitFor } from '../support/cli.ts';
import { visit } from '../support/web.ts';

const PLAY = ['play', '--no-board', '--no-web', '--json', '--first', 'south'];

async function connect(url, options) {
  const client = await mqtt.connectAsync(url, { reconnectPeriod: 0, ...options }, false);
  onTestFinished(() => client.endAsync(true));
  return client;
}

test('hosts join a class, which obeys its teacher alone', async () => {
  const room = await startClass();
  expect(room.cli.stdout).toMatch(/scan this, or open http:..127.0.0.1:\d+.table\n█/);
  const pupil = startCli([...PLAY, '--class', room.link, '--table', 'owls']);
  const red = startCli([...PLAY, '--mqtt', room.broker, '--table', 'red']);

  const watcher = await connect(room.broker);
  const heard = new Map();
  watcher.on('message', (topic, payload) => heard.set(topic, String(payload)));
  await watcher.subscribeAsync('#');
  const [owls] = await waitFor(() =>
    [...heard].find(([, text]) => text.includes('"owls"')).slice(),
  );
  await waitFor(() => expect(heard.get('sowlight/red/availability')).toBe('online'));

  for (const topic of [owls, 'sowlight/red/state', 'sowlight-class/orders', 'elsewhere'])
    await watcher.publishAsync(topic, 'forged', { qos: 1, retain: true });
  const willOf = (topic) => ({
    will: { topic: topic.replace('state', 'availability'), payload: 'offline' },
  });
  await expect(connect(room.broker, willOf(owls))).rejects.toMatchObject({ code: 5 });
  await expect(connect(room.broker, willOf('sowlight/red/state'))).rejects.toMatchObject({
    code: 2,
  });
  await expect(watcher.subscribeAsync('$SYS/#')).rejects.toThrow();

  const stranger = await visit(room.port);
  const order = { type: 'send-game', rules: RULE_SETS.relay };
  expect((await stranger.ask(order)).ok).toBe(false);
  const teacher = await visit(room.port, { query: room.query });
  expect((await teacher.ask(order)).ok).toBe(true);
  await pupil.until(({ rules }) => rules.name === 'relay');
  await waitFor(() => expect(heard.get(owls)).toContain('relay'));
  expect([...heard.values()]).not.toContain('forged');
  expect(red.state.rules.name).toBe('kalah');

  expect(await room.cli.stop()).toBe(0);
});

test.each([
  [['play', '--class', 'mqtt://host'], /link looks like/],
  [['sim', '--class', 'host:4848', '--mqtt', 'embedded'], /cannot be used with/],
])('%s is bad usage', (args, why) => {
  expect(runCli(args)).toMatchObject({ status: 2, stderr: expect.stringMatching(why) });
});
