import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { sealed, startBroker, unsealed } from '../release/broker.ts';
import { ENV, withoutNewIds } from '../release/commands.ts';
import { expectKept, releasedHome, sample } from '../release/samples.ts';
import { startCli, tempFolder, waitFor } from '../support/cli/cli.ts';

const hosted = sample('mqtt-host.json');
const visit = sample('mqtt-guest.jsonl');
const identity = sample('home/board-identity.json');
const KEY = identity.keys[1];
const kitchen = (leaf) => `sowlight/küche/${leaf}`;
const invited = (leaf) => `sowlight/${identity.table}/${leaf}`;
const on = (messages, topic) => messages.filter((message) => message.topic === topic);
const jsonOf = ({ payload }) => JSON.parse(payload);

/**
 * A payload without what chance or the computer's speed decides: nonces, the count of states sent,
 * and whether the board or a guest has just been heard from. Of those only the types are kept.
 */
function lasting(payload) {
  const passing = ['session', 'challenge', 'serial', 'board', 'away'];
  return JSON.parse(withoutNewIds(payload), (key, value) => {
    if (key === 'seals') return Object.keys(value);
    return passing.includes(key) ? typeof value : value;
  });
}

function comparable({ topic, retain, payload }) {
  return { topic, retain, payload: lasting(payload) };
}

function reseal({ topic, payload }, change = (_) => {}) {
  const body = JSON.parse(unsealed(payload));
  change(body);
  return { topic, payload: sealed(topic, JSON.stringify(body), 2, KEY) };
}

function expectSealed(messages) {
  expect(messages).not.toEqual([]);
  for (const { topic, payload } of messages) {
    expect(payload).toBe(sealed(topic, unsealed(payload), 2, KEY));
  }
}

/** Sends a command, and gives its reply and the state that shows its outcome. */
async function ask(broker, topicOf, payload) {
  const before = broker.on(topicOf('reply')).length;
  await broker.publish({ topic: topicOf('command'), payload });
  await waitFor(() => expect(broker.on(topicOf('reply')).length).toBeGreaterThan(before));
  const reply = broker.on(topicOf('reply'))[before];
  const { serial } = jsonOf(reply);
  return { reply, state: await broker.until(topicOf('state'), (s) => s.host.serial === serial) };
}

test('a host obeys the released commands, and publishes and serves all that the release did', async () => {
  const broker = await startBroker();
  const mqtt = ['--mqtt', broker.url, '--table', 'küche', '--mqtt-control', '--home-assistant'];
  const host = startCli(['sim', '--json', '--web', '0', ...mqtt], {
    home: releasedHome(),
    env: ENV,
  });
  const app = await waitFor(() => /http:\S+/.exec(host.stderr)[0]);
  const expectServed = async (released) => {
    const response = await fetch(new URL('api/state', app));
    expect(response.headers.get('content-type')).toContain('application/json');
    expectKept(lasting(await response.text()), lasting(JSON.stringify(released)));
  };

  const first = await broker.until(kitchen('state'), ({ board }) => board === 'connected');
  expectKept(comparable(first), comparable(hosted.state));
  const discovery = await broker.until(hosted.discovery.topic);
  expectKept(comparable(discovery), comparable(hosted.discovery));
  await waitFor(() => expect(broker.messages).toContainEqual(hosted.online));
  await expectServed(hosted.api);

  for (const step of hosted.steps) {
    if (step === hosted.steps.at(-1)) await expectServed(hosted.lastApi);
    const today = await ask(broker, kitchen, step.command);
    for (const leaf of ['reply', 'state']) {
      const released = on(step.published, kitchen(leaf)).at(-1);
      if (released) expectKept(comparable(today[leaf]), comparable(released), step.command);
    }
  }

  expect(await host.stop()).toBe(0);
  await waitFor(() => expect(broker.on(kitchen('availability')).at(-1)).toEqual(hosted.offline));
  const events = hosted.steps.flatMap(({ published }) => on(published, kitchen('event')));
  const types = new Set(events.map((event) => jsonOf(event).type));
  const today = broker.on(kitchen('event')).filter((event) => types.has(jsonOf(event).type));
  expectKept(today.map(comparable), events.map(comparable));
});

test('a watcher follows the states that the release published', async () => {
  const broker = await startBroker();
  await broker.publish(hosted.online);
  await broker.publish(hosted.state);
  const flags = ['--json', '--no-web', '--mqtt', broker.url, '--table', 'küche'];
  const watcher = startCli(['watch', ...flags], { env: ENV });
  await waitFor(() => expectKept(watcher.state, hosted.watched));
  for (const { published, watched } of hosted.steps) {
    for (const message of published) await broker.publish(message);
    await waitFor(() => expectKept(watcher.state, watched));
  }
  await broker.publish(hosted.offline);
  await waitFor(() => expect(watcher.state.away).toEqual([1, 2]));
});

test('the rules of a released table can be saved, and the table forgotten', async () => {
  const broker = await startBroker();
  await broker.publish(hosted.online);
  await broker.publish(hosted.state);
  const exitOf = (...args) => startCli([...args, '--mqtt', broker.url]).exited;
  const file = join(tempFolder(), 'rules.txt');
  expect(await exitOf('watch', '--table', 'küche', '--save-rules', file)).toBe(0);
  expect(readFileSync(file, 'utf8')).toMatch(/^seeds: 2$.*^pie: yes$/ms);
  expect(await exitOf('forget', 'küche', '--force')).toBe(0);
  await waitFor(() =>
    expect(broker.on(kitchen('state')).at(-1)).toMatchObject({ payload: '', retain: true }),
  );
});

test("the release's seals are those that these tests compute", () => {
  for (const leaf of ['state', 'command', 'reply']) expectSealed(on(visit, invited(leaf)));
});

/** What the guest asked for, less its heartbeats. */
const requests = on(visit, invited('command')).filter((each) => jsonOf(each).type !== 'here');
const replyTo = (request) =>
  on(visit, invited('reply')).find((reply) => jsonOf(reply).id === (jsonOf(request).id ?? null));
const stateAfter = (reply) =>
  on(visit, invited('state')).find((state) => jsonOf(state).host.serial === jsonOf(reply).serial);

test("a host obeys the released guest's sealed commands, and seals its answers alike", async () => {
  const broker = await startBroker();
  const host = startCli(['play', '--no-board', '--json', '--no-web', '--mqtt', broker.url], {
    home: releasedHome(),
    env: ENV,
  });
  /** What the host's own player plays to reach each revision. */
  const ownMovesBefore = { 2: [6], 5: [2, 1] };
  const { challenge } = jsonOf(await broker.until(invited('state'))).host;
  const [hello, ...rest] = requests;
  const bye = rest.pop();
  const fresh = reseal(hello, (body) => Object.assign(body, { challenge }));
  const { reply } = await ask(broker, invited, fresh.payload);
  expect(jsonOf(reply).ok).toBe(true);

  for (const request of rest) {
    const { revision } = jsonOf(request);
    if (host.state?.revision !== revision) ownMovesBefore[revision]?.forEach(host.send);
    await host.until((state) => state.revision === revision);
    const today = await ask(broker, invited, request.payload);
    const released = replyTo(request);
    expectKept(comparable(today.reply), comparable(released), request.payload);
    expectKept(comparable(today.state), comparable(stateAfter(released)), request.payload);
  }
  await broker.publish(bye);
  await host.until(({ away }) => away.includes(2));
  expectSealed([...broker.on(invited('state')), ...broker.on(invited('reply'))]);
});

test("a guest believes the released host's sealed states, and asks as the released guest did", async () => {
  const broker = await startBroker();
  const states = on(visit, invited('state'));
  await broker.publish(on(visit, invited('availability'))[0]);
  await broker.publish(states[0]);
  const invite = `${broker.url}${sample('invites.json').board.invites[0]}`;
  const guest = startCli(['join', invite, '--json', '--no-web'], { env: ENV });
  const expectAsked = async (released) => {
    const {
      id: _id,
      link: _link,
      count: _count,
      ...fields
    } = JSON.parse(unsealed(released.payload));
    const today = jsonOf(
      await broker.until(invited('command'), ({ type }) => type === fields.type),
    );
    expectKept(today, fields);
    return today;
  };

  // A guest believes only a state that names its own link, so that much must be written anew.
  const { link } = await expectAsked(requests[0]);
  const offer = states.find((state) => jsonOf(state).canSwap);
  await broker.publish(reseal(offer, ({ host }) => Object.assign(host, { links: [link] })));
  const { south, north, stores, seats, rules, game, revision } = jsonOf(offer);
  await waitFor(() =>
    expectKept(guest.state, { south, north, stores, seats, rules, game, revision }),
  );

  guest.send('swap');
  const { id } = await expectAsked(requests[1]);
  const reply = replyTo(requests[1]);
  await broker.publish(reseal(reply, (body) => Object.assign(body, { id })));
  await broker.publish(
    reseal(stateAfter(reply), ({ host }) => Object.assign(host, { links: [link] })),
  );
  await guest.until((state) => state.seats.south.number === 2);
  expectSealed(broker.on(invited('command')));
});
