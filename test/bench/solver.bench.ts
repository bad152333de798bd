// The solver's times. Each best move is for the first position of a random `kalah` game that has at
// most so many seeds in play. The solver has two running threads, its endgame table, no book and
// empty transposition tables. For each hint, new threads start and think ahead for up to 3 s, as
// they do in play once a hint has been used.
//
// The comparison needs --peer PATH, a build of CMancala (github.com/LifesLight/CMancala; the
// published figures are of commit 1c8dbda, with CMake's defaults). The two take turns, five times.
// Each has an 18-seed endgame table, and its time is that of the search alone. We use two threads,
// and CMancala has one. Its time is the processor time that it reports, which its wall time cannot
// be below. Our transposition tables take 72 MB, against 40 in play; CMancala has `cache 24`, about
// 100 MB. Both wait mostly for memory, so the share differs between machines, and rises when the
// second core has other work.
//
// The opening values are those in test/data/openings.json. Without --long, only the 3-seed ones are
// worked out.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { AnalyzerThread } from '../../dist/host/node/threads/analyzer-thread.js';
import { AssistantThread } from '../../dist/host/node/threads/assistant-thread.js';
import { EndgameKeeper } from '../../dist/host/node/threads/endgame-keeper.js';
import { Solver } from '../../dist/host/opponent/solver/index.js';
import { pick, seededRandom } from '../../host/base/random.ts';
import {
  legalPits,
  newGame,
  playMove,
  RULE_SETS,
  rowOf,
  SIDES,
  startPosition,
  total,
} from '../../host/engine/index.ts';
import data from '../data/openings.json' with { type: 'json' };
import { firstTurnsOf } from '../support/opponent/openings.ts';
import { percentile, report } from './report.ts';

const PEER_INPUT = [
  ...['time 0', 'progress false', 'autoplay false', 'player 1 ai', 'stones 4', 'cache 24'],
  ...['egdb 18', 'start', 'step', 'last', 'quit', ''],
].join('\n');
/** The peer's `cache 24` takes about 100 MB. */
const RACE_MEGABYTES = 64;
const RACES = 5;
const HINTS = 100;
const THINKING_MS = 3000;

export async function run({ long, peer }) {
  const folder = mkdtempSync(join(tmpdir(), 'sowlight-solver-'));
  try {
    const built = await fetchTable(folder, 'kalah');
    report('endgame table of 18 seeds, built', built.ms / 1000, 's');
    const { table, ms } = await fetchTable(folder, 'kalah');
    report('endgame table of 18 seeds, loaded and checked', ms / 1000, 's');
    await bestMoves(table, 30, 100);
    await bestMoves(table, 40);
    await ponderedHints(table);
    if (long || peer) await races(table, peer, folder);
    const other = (await fetchTable(folder, 'empty-capture')).table;
    for (const opening of data.openings.filter(({ seeds }) => long || seeds === 3)) {
      await openingValues(opening, opening.rules === 'kalah' ? table : other);
    }
  } finally {
    rmSync(folder, { recursive: true });
  }
}

async function fetchTable(folder, variant) {
  const started = performance.now();
  const tables = [];
  await new EndgameKeeper({ folder, tables: (table) => tables.push(table) }).want(variant);
  return { table: tables.at(-1), ms: performance.now() - started };
}

/** As in play, with two threads, but with no book. `work` is given a maker of solvers with empty tables. */
async function withColdSolvers(table, megabytes, work) {
  const assistant = new AssistantThread(megabytes);
  try {
    return await work(() => {
      const { table: main, nearTables } = assistant.memory;
      for (const memory of [main, ...Object.values(nearTables)]) new Uint8Array(memory).fill(0);
      const solver = new Solver(table.variant, { book: false, assistant });
      solver.useEndgames(table);
      return solver;
    });
  } finally {
    await assistant.stop();
  }
}

function timed(work) {
  const started = performance.now();
  return { result: work(), ms: performance.now() - started };
}

/** The first position of a random game that has at most so many seeds in play. */
function reach(seeds, random) {
  let position = startPosition(RULE_SETS.kalah);
  while (total(SIDES.flatMap((side) => rowOf(position.seeds, side))) > seeds) {
    position = playMove(
      RULE_SETS.kalah,
      position,
      pick(random, legalPits(position, RULE_SETS.kalah)),
    ).after;
  }
  return position.toMove ? position : reach(seeds, random);
}

function positionsWith(seeds) {
  const random = seededRandom(seeds);
  return Array.from({ length: HINTS }, () => reach(seeds, random));
}

async function bestMoves(table, seeds, atMost) {
  const times = await withColdSolvers(table, undefined, (coldSolver) => {
    // By this point of a game, both threads have started and their code is compiled.
    coldSolver().value(startPosition({ ...RULE_SETS.kalah, seeds: 3 }));
    return positionsWith(seeds).map((position) => {
      const solver = coldSolver();
      return timed(() => solver.best(position, legalPits(position, RULE_SETS.kalah))).ms;
    });
  });
  report(`exact best move, ${seeds} seeds in play, median`, percentile(times, 0.5), 'ms');
  report('  the same, p90', percentile(times, 0.9), 'ms');
  report(`  the same, slowest of ${HINTS}`, Math.max(...times), 'ms', { atMost });
  report('  the same, within 1 s', times.filter((ms) => ms <= 1000).length, `of ${HINTS}`);
}

/** Each in a new thread. A hint is asked for sooner than after 3 s if the pondering has ended. */
async function ponderedHints(table) {
  const hints = [];
  for (const position of positionsWith(40)) {
    const game = newGame(RULE_SETS.kalah, position);
    const analyzer = new AnalyzerThread(seededRandom(1));
    analyzer.useEndgames(table);
    const started = performance.now();
    analyzer.ponder(game, new AbortController().signal);
    const hasEnded = async () => {
      const before = process.cpuUsage();
      await sleep(100);
      return process.cpuUsage(before).user < 5000;
    };
    while (performance.now() - started < THINKING_MS - 100 && !(await hasEnded()));
    const asked = performance.now();
    const { exact } = await analyzer.choose('master', game);
    hints.push({ exact, ms: performance.now() - asked });
    await analyzer.stop();
  }
  const good = hints.filter(({ exact, ms }) => exact && ms <= 1000).length;
  report('hint at 40 seeds, asked 3 s later, exact within 1 s', good, `of ${HINTS}`, {
    atLeast: HINTS,
  });
  report('  the slowest', Math.max(...hints.map(({ ms }) => ms)), 'ms');
}

async function races(table, peer, folder) {
  const shares = [];
  for (let count = 0; count < (peer ? RACES : 1); count++) {
    const ours = await withColdSolvers(table, RACE_MEGABYTES, race);
    if (!peer) return;
    const theirs = peersRace(peer, folder);
    shares.push(ours.wall / theirs);
    report('our wall time as a share of CMancala’s', ours.wall / theirs, '');
    report('  our processor time, the same', ours.processor / theirs, '');
  }
  report(`the worst share in wall time, of ${RACES}`, Math.max(...shares), '', { atMost: 0.33 });
}

async function race(coldSolver) {
  const solver = coldSolver();
  const started = process.cpuUsage();
  const { result, ms } = timed(() => solver.value(startPosition(RULE_SETS.kalah)));
  const { user, system } = process.cpuUsage(started);
  const [wall, processor] = [ms / 1000, (user + system) / 1e6];
  report('4-seed kalah opening, value', result, 'seeds', { atLeast: 8, atMost: 8 });
  report('  wall time', wall, 's');
  report('  processor time', processor, 's');
  // The assistant tells its count once it has seen that the question is withdrawn.
  await sleep(100);
  report('  nodes', (solver.nodes + solver.assistantsNodes) / 1e6, 'million');
  return { wall, processor };
}

/** The processor time that it reports. It has one thread, so its wall time is no less. */
function peersRace(peer, folder) {
  // The peer writes its endgame tables to the folder that it runs in.
  const options = { input: PEER_INPUT, cwd: folder, encoding: 'utf8', maxBuffer: 2 ** 28 };
  const output = execFileSync(resolve(peer), options);
  const figure = (label) => Number(output.match(new RegExp(`${label}: +(-?[\\d.]+)`))?.[1]);
  report('CMancala, value', figure('Evaluation'), 'seeds', { atLeast: 8, atMost: 8 });
  report('  time', figure('Total time'), 's');
  report('  nodes', figure('Total nodes'), 'million');
  return figure('Total time');
}

async function openingValues(opening, table) {
  const { start, turns } = firstTurnsOf(opening);
  const { result: found, ms } = await withColdSolvers(table, 256, (coldSolver) =>
    timed(() => {
      const solver = coldSolver();
      const values = turns.map(({ after }) => -solver.value(after));
      // Under the pie rule the second player takes whichever side is ahead.
      return [...values, solver.value(start), Math.max(...values.map((value) => -Math.abs(value)))];
    }),
  );
  const known = [...turns.map(({ value }) => value), opening.value, opening.valueWithPieRule];
  const right = known.filter((value, i) => value === found[i]).length;
  const name = `${opening.seeds}-seed ${opening.rules}`;
  report(`${name}, opening values that match, no book`, right, 'values', { atLeast: known.length });
  report('  time', ms / 1000, 's');
}
