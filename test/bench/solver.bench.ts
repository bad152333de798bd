import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { EndgameKeeper } from '../../dist/host/node/threads/endgame-keeper.js';
import { Solver } from '../../dist/host/opponent/solver/index.js';
import { pick, seededRandom } from '../../host/base/random.ts';
import {
  legalPits,
  playMove,
  RULE_SETS,
  rowOf,
  SIDES,
  startPosition,
  total,
} from '../../host/engine/index.ts';
import data from '../data/openings.json' with { type: 'json' };
import { firstTurnsOf } from '../support/openings.ts';
import { percentile, report } from './report.ts';

const PEER_INPUT = [
  ...['time 0', 'progress false', 'autoplay false', 'player 1 ai', 'stones 4', 'cache 24'],
  ...['egdb 18', 'start', 'step', 'last', 'quit', ''],
].join('\n');
/** The peer's `cache 24` takes about 100 MB. */
const RACE_MEGABYTES = 64;
const HINTS = 100;

export async function run({ long, peer }) {
  const folder = mkdtempSync(join(tmpdir(), 'sowlight-solver-'));
  try {
    const built = await fetchTable(folder, 'kalah');
    report('endgame table of 18 seeds, built', built.ms / 1000, 's');
    const { table, ms } = await fetchTable(folder, 'kalah');
    report('endgame table of 18 seeds, loaded and checked', ms / 1000, 's');
    bestMoves(table, 30, 100);
    bestMoves(table, 40, 1000);
    if (long || peer) race(table, peer, folder);
    const other = (await fetchTable(folder, 'empty-capture')).table;
    for (const opening of data.openings.filter(({ seeds }) => long || seeds === 3)) {
      openingValues(opening, opening.rules === 'kalah' ? table : other);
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

function coldSolver(table, options) {
  const solver = new Solver(table.variant, { book: false, ...options });
  solver.useEndgames(table);
  return solver;
}

function timed(work) {
  const started = performance.now();
  return { result: work(), ms: performance.now() - started };
}

/** The first position of a random game that has at most so many seeds in play. */
function reach(seeds, random) {
  let position = startPosition(RULE_SETS.kalah);
  while (total(SIDES.flatMap((side) => rowOf(position.seeds, side))) > seeds) {
    position = playMove(RULE_SETS.kalah, position, pick(random, legalPits(position))).after;
  }
  return position.toMove ? position : reach(seeds, random);
}

function bestMoves(table, seeds, atMost) {
  const random = seededRandom(seeds);
  const times = Array.from({ length: HINTS }, () => {
    const [solver, position] = [coldSolver(table), reach(seeds, random)];
    return timed(() => solver.best(position, legalPits(position))).ms;
  });
  report(`exact best move, ${seeds} seeds in play, median`, percentile(times, 0.5), 'ms');
  report('  the same, p90', percentile(times, 0.9), 'ms');
  report(`  the same, slowest of ${HINTS}`, Math.max(...times), 'ms', { atMost });
  report(
    `  the same, within ${atMost} ms`,
    times.filter((ms) => ms <= atMost).length,
    `of ${HINTS}`,
  );
}

function race(table, peer, folder) {
  const solver = coldSolver(table, { megabytes: RACE_MEGABYTES });
  // Processor time, because that is what the peer reports.
  const started = process.cpuUsage();
  const result = solver.value(startPosition(RULE_SETS.kalah));
  const { user, system } = process.cpuUsage(started);
  const ms = (user + system) / 1000;
  report('4-seed kalah opening, value', result, 'seeds', { atLeast: 8, atMost: 8 });
  report('  time', ms / 1000, 's');
  report('  nodes', solver.nodes / 1e6, 'million');
  if (!peer) return;

  // The peer writes its endgame tables to the folder that it runs in.
  const options = { input: PEER_INPUT, cwd: folder, encoding: 'utf8', maxBuffer: 2 ** 28 };
  const output = execFileSync(resolve(peer), options);
  const figure = (label) => Number(output.match(new RegExp(`${label}: +(-?[\\d.]+)`))?.[1]);
  report('CMancala, value', figure('Evaluation'), 'seeds', { atLeast: 8, atMost: 8 });
  report('  time', figure('Total time'), 's');
  report('  nodes', figure('Total nodes'), 'million');
  report('our time as a share of CMancala’s', ms / 1000 / figure('Total time'), '', {
    atMost: 0.6,
  });
}

function openingValues(opening, table) {
  const solver = coldSolver(table, { megabytes: 256 });
  const { start, turns } = firstTurnsOf(opening);
  const { result: found, ms } = timed(() => {
    const values = turns.map(({ after }) => -solver.value(after));
    // Under the pie rule the second player takes whichever side is ahead.
    return [...values, solver.value(start), Math.max(...values.map((value) => -Math.abs(value)))];
  });
  const known = [...turns.map(({ value }) => value), opening.value, opening.valueWithPieRule];
  const right = known.filter((value, i) => value === found[i]).length;
  const name = `${opening.seeds}-seed ${opening.rules}`;
  report(`${name}, opening values that match, no book`, right, 'values', { atLeast: known.length });
  report('  time', ms / 1000, 's');
}
