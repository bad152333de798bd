import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { expect, onTestFinished, test } from 'vitest';
// A thread needs the built files.
import { AssistantThread } from '../../../dist/host/node/threads/assistant-thread.js';
import { Solver } from '../../../dist/host/opponent/solver/index.js';
import { teamMemory } from '../../../dist/host/opponent/solver/team.js';
import { sureForMover, Transpositions } from '../../../dist/host/opponent/solver/transpositions.js';
import { parsePosition } from '../../../host/engine/index.ts';

const POSITION = parsePosition('0,2,3,1,6,0/1,0,7,0,2,7 10-9 south');
const VALUES = Object.fromEntries(
  ['kalah', 'empty-capture'].map((variant) => [variant, new Solver(variant).value(POSITION)]),
);

test('one assistant and its tables serve both rule sets in turn, with the values of one thread', () => {
  const assistant = new AssistantThread(8);
  onTestFinished(() => assistant.stop());
  expect(VALUES.kalah).not.toBe(VALUES['empty-capture']);
  for (const variant of ['kalah', 'empty-capture', 'kalah'])
    expect(new Solver(variant, { assistant }).value(POSITION)).toBe(VALUES[variant]);
});

test('the assistant searches too, and a solver goes on when it has ended', async () => {
  const assistant = new AssistantThread(8);
  const solver = new Solver('kalah', { assistant });
  const endless = parsePosition('5,5,5,5,5,5/5,5,5,5,5,5 0-0 south');
  while (solver.assistantsNodes === 0) {
    const until = solver.nodes + 5000;
    solver.value(endless, () => solver.nodes > until);
  }
  await assistant.stop();
  expect(solver.value(POSITION)).toBe(VALUES.kalah);
});

test('two threads that write over each other in one bucket never make a false match', async () => {
  const { table: memory } = teamMemory(8);
  const table = new Transpositions('kalah', memory, { shared: true });
  // Four positions of one bucket. Half of one entry and half of another would match a wrong one.
  const keys = [];
  for (let mine = 1; keys.length < 4; mine++) {
    const mixed = Math.imul(mine, 0x2c1b3c6d);
    keys.push([mine, (mixed ^ (mixed >>> 15)) & 0x3fffffff]);
  }
  expect(new Set(keys.map((key) => table.bucketOf(...key))).size).toBe(1);
  const module = new URL('../../../dist/host/opponent/solver/transpositions.js', import.meta.url);
  const writer = new Worker(
    `const { workerData: { module, memory, keys }, parentPort } = require('node:worker_threads');
    import(module).then(({ Transpositions }) => {
      const table = new Transpositions('kalah', memory, { shared: true });
      parentPort.postMessage('writing');
      for (;;) for (const [mine, theirs] of keys) table.keep(mine, theirs, mine, 0, 0, 1 << mine);
    });`,
    { eval: true, workerData: { module: module.href, memory, keys } },
  );
  onTestFinished(() => writer.terminate());
  await once(writer, 'message');
  let wrong = 0;
  for (let found = 0, turn = 0; found < 300_000; turn++) {
    const [mine, theirs] = keys[turn & 3];
    if (turn % 5 === 0) table.keep(mine, theirs, mine, 0, 0, 1);
    const entry = table.find(mine, theirs);
    if (entry === 0) continue;
    found++;
    if (sureForMover(entry) !== mine) wrong++;
  }
  expect(wrong).toBe(0);
});
