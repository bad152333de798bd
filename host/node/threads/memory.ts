// How much memory the threads may take. V8 aborts the whole program when a limit refuses it any,
// so that has to be worked out beforehand. Every size here is in megabytes.
import { readFileSync } from 'node:fs';
import { FULL_SEEDS, tableSize } from '../../opponent/solver/endgames.ts';

/** For compiled code. By default V8 reserves 512 for each thread. */
export const CODE_RANGE = { codeRangeSizeMb: 16 };

/** The analyzer's thread with its heap and smallest tables; any other thread; the full solver's further tables. */
const NEEDS = { analyzer: 90, thread: 25, fullSolver: 32 };
/** Addresses that a thread reserves and does not fill: its code range, and 64 for the C library. */
const RESERVED = 80;

const MEGABYTE = 2 ** 20;
const tableNeeds = (seeds: number): number => NEEDS.thread + tableSize(seeds) / MEGABYTE;

/** What is left under a container's limit, and under `ulimit -d` and `-v`, once so many threads have started. */
function spare(threads: number): number {
  const container = (process.constrainedMemory() || Infinity) - process.memoryUsage.rss();
  if (process.platform !== 'linux') return container / MEGABYTE;
  const facts = ['limits', 'status'].map((file) => readFileSync(`/proc/self/${file}`)).join('');
  const figure = (label: string): number =>
    Number(new RegExp(`${label}\\s+(\\d+)`).exec(facts)?.[1] ?? Infinity);
  const data = figure('Max data size') - 1024 * figure('VmData:');
  const addresses = figure('Max address space') - 1024 * figure('VmSize:');
  return Math.min(container / MEGABYTE, data / MEGABYTE, addresses / MEGABYTE - threads * RESERVED);
}

/** How much more the limits would have to allow for an analyzer to start. 0 if it can. */
export function analyzerLacks(): number {
  return Math.max(0, Math.ceil(NEEDS.analyzer - spare(1)));
}

/** Whether there is room for the solver's second thread and its large table, beside a full endgame table. */
export function fitsFullSolver(): boolean {
  return NEEDS.analyzer + NEEDS.thread + NEEDS.fullSolver + tableNeeds(FULL_SEEDS) <= spare(3);
}

/** The seeds in the largest endgame table, up to `most`, that leaves room for an analyzer. 0 if none does. */
export function endgameSeedsThatFit(most: number): number {
  const room = spare(2) - NEEDS.analyzer;
  let seeds = most;
  while (seeds > 0 && tableNeeds(seeds) > room) seeds--;
  return seeds;
}
