// From a move at a host to its spectators, through Mosquitto on loopback with `set_tcp_nodelay
// true`. The hosts' mirrors and the spectators are the product's own code, each with its own
// connection and with no board or screen. All of them share this process, and so one clock. A
// sample runs from the command to a host's table until a spectator's table has checked the state
// and shows the move.
//
// The single table plays random games, and saves each change to disk before publishing it. The
// starts of new games are not counted. After each change, two plain MQTT.js clients pass the same
// state through the same broker, with no saving or checking.
//
// The 100 tables save nothing. Each has 10 spectators and moves once a second, at a phase of its
// own; a sample starts when the move was due. After 8 seconds the broker is killed and started
// again with nothing retained. A spectator's outage lasts from then until its next state, and the
// moves made in it arrive as one jump. Moves made while others are still reconnecting do count. A
// spectator is right if its position, history, rules and seats equal its host's.
//
// Both p99s rise when the computer has other work.
import { randomBytes } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import mqtt from 'mqtt';
import { Emitter } from '../../host/base/emitter.ts';
import { seededRandom } from '../../host/base/random.ts';
import { legalPits } from '../../host/engine/index.ts';
import { BrokerClient } from '../../host/mqtt/client/broker-client.ts';
import { openBrokerSocket } from '../../host/mqtt/client/socket.ts';
import { Mirror } from '../../host/mqtt/mirror.ts';
import { topicOf } from '../../host/mqtt/topics.ts';
import { Watcher } from '../../host/mqtt/watcher.ts';
import { homeFolderAt } from '../../host/node/files/home.ts';
import { systemClock as clock } from '../../host/node/system-clock.ts';
import { HomeJournal } from '../../host/resume/journal.ts';
import { LocalTable } from '../../host/table/local-table.ts';
import { snapshotOf } from '../../host/table/snapshot.ts';
import { startMosquitto } from '../support/mqtt/mosquitto.ts';
import { makeTable } from '../support/table.ts';
import { percentile, report } from './report.ts';

const MOVES = 600;
/** Twice this is a rate that a watcher does not take for a flood. */
const PAUSE_MS = 18;
const TABLES = 100;
const SPECTATORS_EACH = 10;
const SECONDS = 20;
const RESTART_AT_MS = 8000;
const PATIENCE_MS = 8000;
const NO_BOARD = { status: 'none', changes: new Emitter() };

export async function run() {
  for (const scenario of [oneTable, classroom]) {
    const broker = await startMosquitto();
    const stops = [];
    try {
      await scenario(broker, stops);
    } finally {
      await Promise.all(stops.map((stop) => stop()));
      await broker.close();
    }
  }
}

async function oneTable(broker, stops) {
  const host = hostOn(broker, stops, 'single', savedTable(stops));
  const spectator = spectatorOf(broker, stops, host);
  const barePublish = await barePair(broker, stops, host.name);
  await need('The spectator found no table.', () => spectator.isRight());
  const bare = [];
  // In turns, so that a busy moment slows both alike.
  for (let count = 0; count < MOVES; count++) {
    await host.move(performance.now());
    await sleep(PAUSE_MS);
    bare.push(await barePublish());
    await sleep(PAUSE_MS);
  }
  await need('The spectator fell behind.', () => spectator.isRight());
  const delays = spectator.sightings.filter(({ isMove }) => isMove).map(({ delay }) => delay);
  report('one table: move saved and at a spectator, median', percentile(delays, 0.5), 'ms');
  report('the same, p99', percentile(delays, 0.99), 'ms', { atMost: 10 });
  report('a bare publish of the same bytes, median', percentile(bare, 0.5), 'ms');
  report('the same, p99', percentile(bare, 0.99), 'ms');
}

async function classroom(broker, stops) {
  const hosts = [];
  const spectators = [];
  for (let seed = 1; seed <= TABLES; seed++) {
    const host = hostOn(broker, stops, `table-${seed}`, makeTable({ seed }), seed);
    hosts.push(host);
    for (let count = 0; count < SPECTATORS_EACH; count++)
      spectators.push(spectatorOf(broker, stops, host));
    await sleep(5);
  }
  const allRight = () => spectators.every((spectator) => spectator.isRight());
  await need('Not every spectator found its table.', allRight);

  const began = performance.now();
  const random = seededRandom(1);
  const playing = hosts.map(async (host) => {
    const phase = random() * 1000;
    for (let second = 0; second < SECONDS; second++) {
      const due = began + phase + second * 1000;
      await sleep(Math.max(0, due - performance.now()));
      // From when it was due, or a stall here would hide itself by holding the moves back.
      await host.move(Math.min(due, performance.now()));
    }
  });
  await sleep(RESTART_AT_MS);
  const killedAt = performance.now();
  await broker.restart();
  await Promise.all(playing);
  await until(allRight);

  // A move cannot reach a spectator whom the broker has yet to serve again. That wait is the outage.
  const outages = spectators.map(({ backAt }) => backAt - killedAt);
  const served = spectators.flatMap(({ sightings, backAt }) =>
    sightings.filter(({ at }) => at < killedAt || at >= backAt),
  );
  const delays = served.map(({ delay }) => delay);
  const all = spectators.flatMap(({ sightings }) => sightings.map(({ delay }) => delay));
  const right = spectators.filter((spectator) => spectator.isRight()).length;
  report('100 tables, 1,000 spectators: move to spectator, median', percentile(delays, 0.5), 'ms');
  report('the same, p99', percentile(delays, 0.99), 'ms', { atMost: 50 });
  report(
    'moves made during the outage, and so left out',
    100 - (100 * delays.length) / all.length,
    '%',
  );
  report('p99 with those counted too', percentile(all, 0.99), 'ms');
  report('broker killed to the last spectator served again', Math.max(...outages), 'ms', {
    atMost: 5000,
  });
  report('spectators right at the end', right, '', { atLeast: TABLES * SPECTATORS_EACH });
}

function savedTable(stops) {
  const home = mkdtempSync(join(tmpdir(), 'sowlight-'));
  const journal = new HomeJournal({
    home: homeFolderAt(home),
    kind: 'board',
    clock,
    say: console.error,
  });
  stops.push(() => {
    journal.close();
    rmSync(home, { recursive: true, force: true });
  });
  const { state } = makeTable();
  journal.begin(state);
  return new LocalTable(state, { random: seededRandom(2), date: () => new Date() }, journal);
}

function connect({ url }, stops, will?) {
  const bus = new BrokerClient({
    broker: { url, query: '' },
    clock,
    openSocket: openBrokerSocket,
    randomBytes,
    say: () => {},
    will,
  });
  stops.push(() => bus.stop());
  bus.start();
  return bus;
}

/** Plays random games, one after another, and notes when each change was asked for. */
function hostOn(broker, stops, name, table, seed = 1) {
  const bus = connect(broker, stops, { topic: topicOf(name, 'availability'), payload: 'offline' });
  const options = { bus, clock, name, table, board: NO_BOARD, keys: new Map(), control: false };
  const mirror = new Mirror({ ...options, randomBytes, say: console.error });
  stops.push(() => mirror.stop());
  mirror.start();
  const random = seededRandom(seed);
  const moves = [];
  async function move(at) {
    const pits = legalPits(table.state.game.position, table.state.game.rules);
    const pit = pits[Math.floor(random() * pits.length)];
    const command = pit === undefined ? { type: 'new' } : { type: 'move', pit };
    const outcome = await table.send(command, { via: 'board' });
    if (!outcome.ok) throw new Error(outcome.reason);
    moves.push({
      at,
      isMove: pit !== undefined,
      id: table.state.id,
      revision: table.state.revision,
    });
  }
  return { name, table, moves, move };
}

/** A move is sighted once the spectator's own table shows it, or a later one. */
function spectatorOf(broker, stops, { name, table, moves }) {
  const bus = connect(broker, stops);
  const watcher = new Watcher(bus, clock, name);
  stops.push(() => watcher.stop());
  const sightings = [];
  const spectator = {
    sightings,
    /** When it first had a state again after it had lost the broker. */
    backAt: Number.POSITIVE_INFINITY,
    isRight: () =>
      watcher.table !== undefined &&
      isDeepStrictEqual(snapshotOf(watcher.table.state, 'none'), snapshotOf(table.state, 'none')),
  };
  let lost = false;
  bus.connections.subscribe((connected) => {
    lost ||= !connected;
  });
  bus.subscribe(topicOf(name, 'state'), () => {
    if (lost) spectator.backAt = Math.min(spectator.backAt, performance.now());
  });
  watcher.found.subscribe(({ updates }) =>
    updates.subscribe(({ state }) => {
      const now = performance.now();
      const shown = moves.findLastIndex(
        ({ id, revision }) => id === state.id && revision === state.revision,
      );
      for (const { at, isMove } of moves.slice(sightings.length, shown + 1))
        sightings.push({ at, isMove, delay: now - at });
    }),
  );
  return spectator;
}

/** Two plain MQTT.js clients. Gives a function that times the table's newest state between them. */
async function barePair({ url }, stops, name) {
  const [sender, receiver] = await Promise.all([0, 1].map(() => mqtt.connectAsync(url)));
  for (const client of [sender, receiver]) {
    client.stream.setNoDelay(true);
    stops.push(() => client.endAsync(true));
  }
  let newest: Buffer;
  sender.on('message', (_, payload) => {
    newest = payload;
  });
  const first = new Promise((resolve) => sender.once('message', resolve));
  await sender.subscribeAsync(topicOf(name, 'state'));
  await receiver.subscribeAsync('bare');
  await first;
  return () =>
    new Promise((resolve, reject) => {
      const timer = setTimeout(() => reject(new Error('A bare publish was lost.')), PATIENCE_MS);
      const sentAt = performance.now();
      receiver.once('message', () => {
        resolve(performance.now() - sentAt);
        clearTimeout(timer);
      });
      sender.publish('bare', newest, { retain: true });
    });
}

async function until(condition) {
  const deadline = performance.now() + PATIENCE_MS;
  // A pause first, so that checking does not delay the last moves.
  do await sleep(200);
  while (!condition() && performance.now() < deadline);
}

async function need(otherwise, condition) {
  await until(condition);
  if (!condition()) throw new Error(otherwise);
}
