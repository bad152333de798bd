// Forty tables, each a whole session with its own WebSocket, in this process. The class is another.
//
// The tables play random games for 60 seconds. They hold a Swiss of 80 pupils, with two seeds a
// pit, and play games of their own between its rounds. A sample runs from the command to a table
// until the teacher's socket has it; no browser draws it. The host is then killed in mid-round for
// 20 seconds while they play on, so some games end before the kill and some after it.
import { spawn } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { positionOf } from '../../host/app/position.ts';
import { pick, seededRandom } from '../../host/base/random.ts';
import { formatPosition, legalPits, RULE_SETS, score } from '../../host/engine/index.ts';
import { brokerOfClass } from '../../host/features/classroom/class-link.ts';
import { openBrokerSocket } from '../../host/mqtt/client/socket.ts';
import { systemClock as clock } from '../../host/node/system-clock.ts';
import { visit } from '../support/app/web.ts';
import { testPlatform, testSession } from '../support/session.ts';
import { peakMegabytes, percentile, report } from './report.ts';

const CLI = new URL('../../dist/host/cli/main.js', import.meta.url).pathname;
const TABLES = 40;
const TIMED_SECONDS = 60;
const OUTAGE_SECONDS = 20;
const PATIENCE_MS = 20_000;
/** With two seeds, several rounds fit in the time. */
const RULES = { ...RULE_SETS.kalah, seeds: 2 };

export async function run({ seed }) {
  const home = mkdtempSync(join(tmpdir(), 'sowlight-'));
  let host = await startHost(home, 0);
  const tables = await Promise.all(
    Array.from({ length: TABLES }, (_, at) => openTable(host.broker, seed * TABLES + at)),
  );
  try {
    const samples = [];
    const wall = await openWall(host, ({ state }) => {
      const { due } = tables.find(({ title }) => title === state.inClass.title);
      const key = `${state.game} ${state.revision}`;
      if (due.has(key)) samples.push(performance.now() - due.get(key));
      due.delete(key);
    });
    await until(() => wall.tiles.size === TABLES);
    const names = Array.from({ length: 2 * TABLES }, (_, at) => `Pupil ${at}`);
    await wall.page.ask({ type: 'teacher.addPupils', names });
    await wall.page.ask({ type: 'teacher.startTournament', system: 'swiss', rules: RULES });
    const roundTimes = [];
    let playing = playFor(TIMED_SECONDS, tables).then(() => (playing = undefined));
    while (playing) {
      const { round } = (await wall.page.ask({ type: 'teacher.summary' })).value;
      if (round.open === 0) roundTimes.push(await startRound(wall.page, round.number, tables));
      await sleep(200);
    }
    await sleep(1000);
    // A move that never reached the wall must not flatter the others.
    for (const { due } of tables) samples.push(...Array(due.size).fill(Infinity));
    report(`${samples.length} moves to the wall, median`, percentile(samples, 0.5), 'ms');
    report('the same, p99', percentile(samples, 0.99), 'ms', { atMost: 50 });
    report('rounds that were finished', roundTimes.length, '', { atLeast: 1 });
    report('Next round to the last table, at worst', Math.max(...roundTimes), 'ms', {
      atMost: 1000,
    });
    report("the host's peak memory", peakMegabytes(host.child.pid), 'MB', { atMost: 150 });

    playing = playFor(OUTAGE_SECONDS + 2, tables);
    const { round } = (await wall.page.ask({ type: 'teacher.summary' })).value;
    await startRound(wall.page, round.number, tables);
    await sleep(1000);
    host.child.kill('SIGKILL');
    const endedBefore = tables.flatMap(({ endings }) => endings).length;
    await sleep(OUTAGE_SECONDS * 1000);
    host = await startHost(home, host.port);
    await playing;
    await reportRecovery(await openWall(host), tables, endedBefore);
  } finally {
    await Promise.all(tables.map(({ close }) => close()));
    host.child.kill();
    await once(host.child, 'close');
    rmSync(home, { recursive: true });
  }
}

/** Gives the time until every table has its game. */
async function startRound(page, round, tables) {
  const pairings = () => tables.map(({ table }) => table.state.inClass.pairing);
  const [start, old] = [performance.now(), new Set([undefined, ...pairings()])];
  await page.ask({ type: 'teacher.nextRound', round });
  await until(() => !pairings().some((id) => old.has(id)), 5);
  return performance.now() - start;
}

async function reportRecovery({ tiles, page }, tables, endedBefore) {
  const rightTables = () =>
    tables.filter(({ title, table: { state } }) => {
      const tile = tiles.get(title);
      return (
        tile?.status !== 'lost' &&
        tile?.state.game === state.id &&
        formatPosition(positionOf(tile.state)) === formatPosition(state.game.position)
      );
    }).length;
  const endings = tables.flatMap((table) => table.endings);
  let listed = [];
  await until(async () => {
    const results = (await page.ask({ type: 'teacher.results' })).value;
    listed = results.map(
      ({ title, game, south, north }) => `${title} ${game} ${south.seeds} ${north.seeds}`,
    );
    return rightTables() === TABLES && listed.length >= endings.length;
  });
  report('tables right after a kill and a restart', rightTables(), '', { atLeast: TABLES });
  report('games that ended before the kill', endedBefore, '', { atLeast: 1 });
  report('games that ended after it', endings.length - endedBefore, '', { atLeast: 1 });
  const found = endings.filter((ending) => listed.includes(ending)).length;
  const wrong = endings.length - found + (listed.length - found);
  report('results that are missing, wrong or doubled', wrong, '', { atMost: 0 });
  const { ranking } = (await page.ask({ type: 'teacher.tournament' })).value;
  const won = tables.flatMap(({ points }) => points);
  const due = (pupil) =>
    won.reduce((sum, [name, points]) => sum + (name === pupil ? points : 0), 0);
  const right = ranking.filter(({ name, points }) => points === due(name));
  report('pupils with the right points', right.length, '', { atLeast: 2 * TABLES });
}

async function startHost(home, port) {
  const child = spawn(process.execPath, [CLI, 'class', '--web', port], {
    env: { ...process.env, SOWLIGHT_HOME: home },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  let said = '';
  child.stdout.on('data', (text) => {
    said += text;
  });
  await until(() => said.includes('#/wall'));
  const link = new URL(/alone: (\S+)/.exec(said)[1]);
  const broker = brokerOfClass(/or open (\S+)/.exec(said)[1]);
  return { child, port: link.port, query: link.search, broker };
}

/** The teacher's page, which asks for the results and the tournament whenever they change. */
async function openWall({ port, query }, onTile) {
  const page = await visit(port, { query });
  const tiles = new Map();
  page.socket.on('message', (data) => {
    const { m: call, a: [name, news] = [] } = JSON.parse(data);
    if (call === 'changed' && ['teacher.results', 'teacher.tournament'].includes(name))
      void page.ask({ type: name });
    if (name !== 'wall.tables') return;
    for (const tile of news.tables ?? news.changed) {
      tiles.set(tile.state.inClass.title, tile);
      onTile?.(tile);
    }
  });
  await page.follow('wall.tables');
  return { page, tiles };
}

async function openTable(url, seed) {
  const title = `Table ${seed}`;
  const session = await testSession(
    {
      role: {
        type: 'host',
        game: {},
        classPart: { type: 'pupil', url, title },
      },
    },
    testPlatform({
      clock,
      seed,
      randomBytes,
      date: () => new Date(),
      brokers: { sockets: async () => openBrokerSocket },
    }),
  );
  return { ...session, title, random: seededRandom(seed), due: new Map(), endings: [], points: [] };
}

function playFor(seconds, tables) {
  const start = performance.now();
  return Promise.all(
    tables.map(async ({ table, title, random, due, endings, points }) => {
      const phase = 1000 * random();
      for (let second = 0; second < seconds; second++) {
        await sleep(start + phase + 1000 * second - performance.now());
        const at = performance.now();
        const pits = legalPits(table.state.game.position, table.state.game.rules);
        const command =
          pits.length > 0 ? { type: 'move', pit: pick(random, pits) } : { type: 'new' };
        await table.send(command, { via: 'app' });
        const { id, revision, game, inClass, startSeats } = table.state;
        const { seeds, toMove } = game.position;
        due.set(`${id} ${revision}`, at);
        if (toMove) continue;
        const [south, north] = [score(seeds, 'south'), score(seeds, 'north')];
        endings.push(`${title} ${id} ${south} ${north}`);
        const share = (Math.sign(south - north) + 1) / 2;
        if (inClass.pairing)
          points.push([startSeats.south.name, share], [startSeats.north.name, 1 - share]);
      }
    }),
  );
}

/** Gives up in silence, so that the figures say what is missing. */
async function until(check, everyMs = 100) {
  const deadline = performance.now() + PATIENCE_MS;
  while (!(await check()) && performance.now() < deadline) await sleep(everyMs);
}
