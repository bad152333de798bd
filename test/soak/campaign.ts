import { existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { seededRandom } from '../../host/base/random.ts';
import { Exhibit } from './exhibit.ts';
import { World } from './world.ts';

/** From the lowest reading of the first tenth to that of the last. The heap's allowance is for code that is compiled late. */
const MOST_GROWTH = { heapMegabytes: 3, timers: 2, handles: 0.5 };

/** Plays at two exhibits in turn, and gives its figures. Rejects at the first fault. */
export async function campaign({ board, games, seed }) {
  // Every move is synced to the disk, which a folder in memory makes quick.
  const root = mkdtempSync(join(existsSync('/dev/shm') ? '/dev/shm' : tmpdir(), 'sowlight-'));
  const random = seededRandom(seed);
  const exhibits = [];
  for (const kills of [true, false]) {
    const world = new World(board, join(root, String(kills)), random);
    await world.startHost();
    exhibits.push(new Exhibit(world, random, { kills }));
  }
  const tenth = Math.ceil(games / 10);
  const samples = { first: [], last: [] };
  let game = 0;
  try {
    for (; game < games; game++) {
      await exhibits[game % 2].playGame();
      const into = game < tenth ? samples.first : game >= games - tenth && samples.last;
      // The very first games would show a heap in which nothing has been compiled yet.
      const warm = game >= Math.floor(tenth / 2);
      if (into && warm && game % Math.ceil(tenth / 10) === 0) into.push(await measure(exhibits));
    }
    const resources = {};
    for (const [name, most] of Object.entries(MOST_GROWTH)) {
      const [first, last] = Object.values(samples).map((all) =>
        Math.min(...all.map((sample) => sample[name])),
      );
      resources[name] = [first, last];
      if (last - first > most)
        throw new Error(`${name} grew from ${first.toFixed(1)} to ${last.toFixed(1)}`);
    }
    const faults = {};
    for (const [name, count] of exhibits.flatMap((exhibit) => Object.entries(exhibit.faults)))
      faults[name] = (faults[name] ?? 0) + count;
    return {
      accepted: exhibits.reduce((sum, { referee }) => sum + referee.accepted, 0),
      faults,
      slowestRecoveryMs: Math.max(...exhibits.map(({ slowestRecoveryMs }) => slowestRecoveryMs)),
      resources,
    };
  } catch (cause) {
    const repeat = `npm run soak -- --board ${board} --games ${games} --seed ${seed}`;
    throw new Error(
      `In game ${Math.min(games, game + 1)}: ${cause.message}. To repeat it: ${repeat}`,
      { cause },
    );
  } finally {
    rmSync(root, { recursive: true, force: true });
  }
}

function openFiles() {
  return existsSync('/dev/fd') ? readdirSync('/dev/fd').length : 0;
}

async function measure(exhibits) {
  await setImmediate();
  // The heap can be weighed only where it can be collected first, as under `npm run soak`.
  globalThis.gc?.();
  return {
    heapMegabytes: globalThis.gc ? process.memoryUsage().heapUsed / 1e6 : 0,
    timers: exhibits.reduce((sum, { world }) => sum + world.clock.pendingTimers, 0),
    handles: globalThis.gc ? process.getActiveResourcesInfo().length + openFiles() : 0,
  };
}
