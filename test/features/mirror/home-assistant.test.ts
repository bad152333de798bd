import { expect, test } from 'vitest';
import { discoveryTopicOf, HomeAssistant } from '../../../host/features/mirror/home-assistant.ts';
import { ManualClock } from '../../../host/node/manual-clock.ts';
import { parseTableName } from '../../../host/text/names.ts';
import { callCli } from '../../support/cli/call-cli.ts';
import { MemoryBroker } from '../../support/mqtt/memory-broker.ts';

const STATUS = 'homeassistant/status';
const TOPIC = 'homeassistant/device/sowlight_kitchen/config';
const READINGS = ['turn', 'south_score', 'north_score', 'result', 'board', 'capture', 'game_over'];

function announced(device = {}) {
  const clock = new ManualClock();
  const broker = new MemoryBroker(clock);
  const bus = broker.bus();
  const part = new HomeAssistant(bus, clock, {
    name: 'kitchen',
    prefix: 'homeassistant',
    control: false,
    dimmable: true,
    ...device,
  });
  part.start();
  bus.setConnected(true);
  const discovery = JSON.parse(broker.log[0].payload);
  const { components } = discovery;
  const offered = Object.keys(components).filter((key) => components[key].unique_id);
  const payloads = () => broker.sent('config').map(({ payload }) => payload);
  const count = () => payloads().filter((payload) => payload === broker.log[0].payload).length;
  return { clock, broker, bus, part, discovery, components, offered, payloads, count };
}

test('a table is one retained device, which is available while its host is', () => {
  const { broker, discovery, offered } = announced();
  expect([...broker.retained.keys()]).toEqual([TOPIC]);
  expect(discovery).toMatchObject({
    device: { identifiers: ['sowlight_kitchen'], name: 'Sowlight kitchen' },
    origin: { name: 'Sowlight' },
    availability_topic: 'sowlight/kitchen/availability',
  });
  expect(offered).toEqual(READINGS);
});

test('control adds new game and undo, and brightness if the board can be dimmed', () => {
  const buttons = [...READINGS, 'new_game', 'undo'];
  expect(announced({ control: true }).offered).toEqual([...buttons, 'brightness']);
  expect(announced({ control: true, dimmable: false }).offered).toEqual(buttons);
});

test('without control, those entities are named by their platform alone, which removes them', () => {
  const { new_game, undo, brightness } = announced().components;
  expect([new_game, undo, brightness]).toEqual([
    { platform: 'button' },
    { platform: 'button' },
    { platform: 'number' },
  ]);
});

test('a removal is followed by a payload without those entities, and only a removal is', () => {
  const { payloads, discovery } = announced();
  const {
    new_game: _new,
    undo: _undo,
    brightness: _brightness,
    ...components
  } = discovery.components;
  expect(payloads().map((text) => JSON.parse(text))).toEqual([
    discovery,
    { ...discovery, components },
  ]);
  expect(announced({ control: true }).payloads()).toHaveLength(1);
});

test.each([STATUS, 'home/ha/status'])('under another prefix, it answers a birth on %s', (topic) => {
  const { clock, broker, count } = announced({ prefix: 'home/ha' });
  expect([...broker.retained.keys()]).toEqual(['home/ha/device/sowlight_kitchen/config']);
  broker.publish(topic, 'online');
  clock.advance(5000);
  expect(count()).toBe(2);
});

test('names that look alike get legal ids of their own, and keep their topics', () => {
  const names = [
    'a.b',
    'a_b',
    'a-b',
    'ab',
    'A-b',
    'a_2e_b',
    'küche',
    'kche',
    '台所',
    '𠮷',
    'a',
    'a_turn',
  ];
  const ids = names.map(parseTableName).flatMap((name) => {
    expect(discoveryTopicOf(name, 'homeassistant')).toMatch(
      /^homeassistant\/device\/[a-zA-Z0-9_-]+\/config$/,
    );
    const { components, discovery } = announced({ name, control: true });
    expect(components.turn.state_topic).toBe(`sowlight/${name}/state`);
    return [...discovery.device.identifiers, ...Object.values(components).map((c) => c.unique_id)];
  });
  expect(new Set(ids).size).toBe(ids.length);
});

test('it is announced again to a broker that has lost it, and to one that was too slow for it', () => {
  const { broker, bus } = announced();
  bus.setConnected(false);
  broker.retained.clear();
  bus.setConnected(true);
  expect(broker.retained.delete(TOPIC)).toBe(true);
  bus.drains.emit();
  expect(broker.retained.has(TOPIC)).toBe(true);
});

test('it is announced again when Home Assistant comes online, and not when it leaves', () => {
  const { clock, broker, count } = announced();
  broker.publish(STATUS, 'offline');
  clock.advance(5000);
  expect(count()).toBe(1);
  broker.publish(STATUS, 'online');
  clock.advance(5000);
  expect(count()).toBe(2);
});

test('a retained status does not double the announcement of a connection', () => {
  const { clock, broker, bus, count } = announced();
  bus.setConnected(false);
  broker.publish(STATUS, 'online', { retain: true });
  bus.setConnected(true);
  clock.advance(5000);
  expect(count()).toBe(2);
});

test('a flood of statuses is answered at its start and once after it', () => {
  const { clock, broker, count } = announced();
  for (let sent = 0; sent < 1000; sent++) broker.publish(STATUS, 'online');
  clock.advance(5000);
  expect(count()).toBe(3);
});

test('nothing is announced once it has stopped', () => {
  const { clock, broker, bus, part, count } = announced();
  part.stop();
  bus.setConnected(true);
  broker.publish(STATUS, 'online');
  clock.advance(5000);
  expect(count()).toBe(1);
});

test('--home-assistant without a broker says what to add', async () => {
  expect(await callCli(['play', '--no-board', '--home-assistant'])).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(
      /^.*--home-assistant needs a broker. Add --mqtt URL, or --mqtt embedded\.\n$/,
    ),
  });
});
