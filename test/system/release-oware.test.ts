// The first release drops the keys that it does not know. It must never take newer rules for Kalah.
import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { RULE_SETS } from '../../host/engine/index.ts';
import { startBroker } from '../release/broker.ts';
import { startCli, tempFolder, waitFor } from '../support/cli/cli.ts';
import { buildRelease } from '../support/released-host.ts';

const QUIET = ['--json', '--no-web'];
const topic = (leaf) => `sowlight/t/${leaf}`;

test.each([
  ['Oware', 'based on: oware', RULE_SETS.oware],
  ['a Kalah that ends later', 'ending: no-move', { ...RULE_SETS.kalah, ending: 'no-move' }],
])('the release refuses %s', async (_, line, rules) => {
  const program = buildRelease();
  const broker = await startBroker();
  const table = ['--mqtt', broker.url, '--table', 't'];
  const hosting = [
    'play',
    '--no-board',
    ...QUIET,
    ...table,
    '--first',
    'south',
    '--north',
    'remote',
  ];
  const [home, file] = [tempFolder(), join(tempFolder(), 'ours.txt')];
  writeFileSync(file, `${line}\n`);

  const first = startCli(hosting, { home });
  const invite = await waitFor(() => /sowlight join ["']?([^\s"']+)/.exec(first.stderr)[1]);
  const followers = [
    ['watch', ...table],
    ['join', invite],
  ].map((args) => startCli([...args, ...QUIET], { program }));
  for (const follower of followers) await follower.until(() => true);
  await first.stop();

  const host = startCli([...hosting, '--rules', file], { home });
  host.send(1);
  const { game } = await host.until(({ ply }) => ply === 1);
  await broker.until(topic('state'), ({ version, ply }) => version === 2 && ply === 1);
  await host.stop();

  // That they show a game which comes later proves that they passed over this one.
  const next = startCli([...hosting, '--rules', 'kalah'], { home });
  for (const follower of followers) {
    await follower.until((state) => state.game === next.state?.game);
    expect(follower.states.map((state) => state.game)).not.toContain(game);
    await follower.stop();
  }
  await next.stop();

  const record = readdirSync(join(home, 'games')).find((name) => name.startsWith(game));
  const reader = startCli(['replay', join(home, 'games', record)], { program });
  expect([await reader.exited, reader.stdout]).toEqual([2, '']);
  expect(reader.stderr).toMatch(/version 2/);

  const released = startCli([...hosting, '--mqtt-control'], { program });
  const state = await released.until(() => true);
  await broker.until(topic('state'), ({ game: id }) => id === state.game);
  const { revision } = state;
  const payload = JSON.stringify({ version: 2, type: 'new', rules, game: state.game, revision });
  const replies = broker.on(topic('reply')).length;
  await waitFor(async () => {
    await broker.publish({ topic: topic('command'), payload });
    expect(broker.on(topic('reply')).length).toBeGreaterThan(replies);
  });
  expect(JSON.parse(broker.on(topic('reply')).at(-1).payload)).toMatchObject({
    ok: false,
    game: state.game,
  });
});
