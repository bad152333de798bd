// Home Assistant itself does not run here. Its part is played by real Jinja2, which gets the
// variables that Home Assistant's MQTT integration gives to each kind of template.
//
// The keys and templates were compared with several revisions of that integration's source.
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import mqtt from 'mqtt';
import { expect, onTestFinished, test } from 'vitest';
import { startCli, tempFolder, waitFor } from '../../../support/cli/cli.ts';
import { startMosquitto } from '../../../support/mqtt/mosquitto.ts';

const TABLE = 'küche.2';
/** South's 1 captures, and after North's 4, South's 6 ends the game. */
const ENDGAME = ['--position', '1,0,0,0,0,1/0,0,0,2,5,0 20-19 south'];

const RENDER = `
import json, sys
from jinja2 import StrictUndefined
from jinja2.sandbox import ImmutableSandboxedEnvironment
template, variables = json.load(sys.stdin)
jinja = ImmutableSandboxedEnvironment(undefined=StrictUndefined)
json.dump(jinja.from_string(template).render(variables).strip(), sys.stdout)
`;

function render(template, variables) {
  const input = JSON.stringify([template, variables]);
  // Debian's own Python, which is the one that has python3-jinja2.
  return JSON.parse(execFileSync('/usr/bin/python3', ['-c', RENDER], { input }));
}

/** Knows of the table only what the broker tells it. */
async function startHome() {
  const broker = await startMosquitto();
  onTestFinished(() => broker.close());
  const client = await mqtt.connectAsync(broker.url, { reconnectPeriod: 50 });
  onTestFinished(() => client.endAsync(true));
  const log = [];
  client.on('error', () => {});
  client.on('message', (topic, payload) => log.push({ topic, payload: payload.toString() }));
  await client.subscribeAsync('#');

  const on = (topic) => log.filter((each) => each.topic === topic).map(({ payload }) => payload);
  const discoveries = () =>
    log.filter(({ topic }) => /^homeassistant\/device\/[\w-]+\/config$/.test(topic));
  const entity = (key) => JSON.parse(discoveries().at(-1).payload).components[key];
  const incoming = (template, value) => render(template, { value, value_json: JSON.parse(value) });
  const mirrored = () => JSON.parse(on(`sowlight/${TABLE}/state`).at(-1));
  const home = {
    broker,
    client,
    log,
    discoveries,
    entity,
    until: (state) => waitFor(() => expect(mirrored()).toMatchObject(state)),
    async host(args, options) {
      const before = discoveries().length;
      const host = startCli([...args, '--mqtt', broker.url, '--table', TABLE], options);
      await waitFor(() => expect(discoveries().length, host.stderr).toBeGreaterThan(before));
      return host;
    },
    read(key) {
      const { value_template, state_topic, options } = entity(key);
      const value = incoming(value_template, on(state_topic).at(-1));
      if (options) expect(options).toContain(value);
      return value;
    },
    events(key) {
      const { value_template, state_topic, event_types } = entity(key);
      const rendered = on(state_topic).map((payload) => incoming(value_template, payload));
      const events = rendered.filter((text) => text !== '').map((text) => JSON.parse(text));
      for (const { event_type } of events) expect(event_types).toContain(event_type);
      return events;
    },
    commandOf(key, value = 'PRESS') {
      const { json_attributes_template, json_attributes_topic, command_template } = entity(key);
      const attributes = json_attributes_topic
        ? JSON.parse(incoming(json_attributes_template, on(json_attributes_topic).at(-1)))
        : {};
      return render(command_template, { value, this: { attributes } });
    },
    /** Gives the host's reply. */
    async use(key, value, command = home.commandOf(key, value)) {
      const replies = () => on(`sowlight/${TABLE}/reply`);
      const before = replies().length;
      client.publish(entity(key).command_topic, command);
      await waitFor(() => expect(replies()).toHaveLength(before + 1));
      return JSON.parse(replies().at(-1));
    },
  };
  return home;
}

test('the sensors and events follow a game to its end', async () => {
  const home = await startHome();
  const folder = tempFolder();
  writeFileSync(join(folder, 'settings.txt'), 'home assistant: yes\nsouth name: Zoë "{{ 1 }}"\n');
  const host = await home.host(['sim', ...ENDGAME], { home: folder });
  const readings = () => ['turn', 'south_score', 'north_score', 'result'].map(home.read);
  await home.until({ board: 'connected' });
  expect(home.read('board')).toBe('ON');
  expect(readings()).toEqual(['south', '20', '19', 'playing']);

  host.send('1');
  await home.until({ ply: 1 });
  expect(readings()).toEqual(['north', '26', '19', 'playing']);

  for (const line of ['4', 'undo', '4', '6']) host.send(line);
  await home.until({ over: true });
  await waitFor(() => expect(home.log.at(-1).payload).toContain('"result"'));
  expect(readings()).toEqual(['nobody', '27', '21', 'south']);
  expect(home.events('capture')).toEqual([{ event_type: 'capture', side: 'south', seeds: 6 }]);
  expect(home.events('game_over')).toEqual([
    { event_type: 'game_over', winner: 'south', player: 'Zoë "{{ 1 }}"', stores: [27, 21] },
  ]);
});

test('a draw has no winning player, and it is nobody’s turn until the starter is chosen', async () => {
  const home = await startHome();
  const position = ['--position', '0,0,0,0,0,1/1,0,0,0,0,0 23-23 south'];
  const args = ['play', '--no-board', '--home-assistant'];
  const host = await home.host([...args, ...position]);
  host.send('6');
  await waitFor(() => expect(home.events('game_over')).toMatchObject([{ player: null }]));
  expect(['result', 'board'].map(home.read)).toEqual(['draw', 'OFF']);

  await host.stop();
  await home.host([...args, '--first', 'rps']);
  await home.until({ choosing: true });
  expect(home.read('turn')).toBe('nobody');
});

test('the host obeys the buttons and the slider, but not a press that arrives twice', async () => {
  const home = await startHome();
  const host = await home.host([
    'sim',
    '--json',
    '--first',
    'south',
    '--home-assistant',
    '--mqtt-control',
  ]);
  for (const pit of ['3', '1']) host.send(pit);
  await home.until({ ply: 2 });
  const { game } = await host.until(({ ply }) => ply === 2);

  const press = home.commandOf('undo');
  expect(await home.use('undo', undefined, press)).toMatchObject({ ok: true });
  expect(await home.use('undo', undefined, press)).toMatchObject({ ok: false });
  await home.until({ game, ply: 1 });

  expect(await home.use('new_game')).toMatchObject({ ok: true });
  await host.until((state) => state.game !== game && state.ply === 0);

  for (const value of [home.entity('brightness').min, home.entity('brightness').max]) {
    expect(await home.use('brightness', value)).toMatchObject({ ok: true });
    await home.until({ brightness: value });
    expect(home.read('brightness')).toBe(String(value));
  }
});

test('the device outlives restarts, loses its buttons with control, and goes with forget', async () => {
  const home = await startHome();
  const folder = tempFolder();
  writeFileSync(join(folder, 'settings.txt'), 'home assistant: yes\nmqtt control: yes\n');
  const first = await home.host(['play', '--no-board'], { home: folder });
  expect(home.entity('undo')).toHaveProperty('command_topic');
  const named = (key) =>
    home.discoveries().map(({ payload }) => JSON.parse(payload).components[key]);
  await waitFor(() => expect(named('brightness')).toEqual([{ platform: 'number' }, undefined]));

  home.client.publish('homeassistant/status', 'online');
  await waitFor(() => expect(home.discoveries()).toHaveLength(4));
  await home.broker.restart();
  await waitFor(() => expect(home.discoveries()).toHaveLength(6));

  await first.stop();
  const second = await home.host(['play', '--no-board', '--no-mqtt-control'], { home: folder });
  await waitFor(() => expect(named('undo').slice(6)).toEqual([{ platform: 'button' }, undefined]));

  await second.stop();
  expect(await startCli(['forget', TABLE, '--mqtt', home.broker.url]).exited).toBe(0);
  const cleared = home.log.filter(({ payload }) => payload === '');
  expect(cleared[0].topic).toBe(home.discoveries()[0].topic);
});

test('a discovery prefix in the settings is used by the host and by forget', async () => {
  const home = await startHome();
  const folder = tempFolder();
  writeFileSync(
    join(folder, 'settings.txt'),
    `mqtt: ${home.broker.url}\nhome assistant: yes\ndiscovery prefix: home/ha\n`,
  );
  const last = () =>
    home.log.findLast(({ topic }) => topic === 'home/ha/device/sowlight_den/config');
  const host = startCli(['play', '--no-board', '--no-web', '--table', 'den'], { home: folder });
  await waitFor(() => expect(last().payload).toContain('Sowlight den'));
  await host.stop();
  expect(await startCli(['forget', 'den'], { home: folder }).exited).toBe(0);
  await waitFor(() => expect(last().payload).toBe(''));
  expect(home.discoveries()).toEqual([]);
});
