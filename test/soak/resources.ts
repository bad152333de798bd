import { existsSync, readdirSync } from 'node:fs';
import { setImmediate } from 'node:timers/promises';
import { getHeapCodeStatistics } from 'node:v8';

/** From the lowest reading of the first tenth to that of the last. The heap's allowance is for the games in play and for what is set up on first use. */
const MOST_GROWTH = { heapMegabytes: 3, timersPerHost: 1, handles: 0.5 };

/** The heap without its compiled code, to which V8 goes on adding for thousands of games as rare paths become hot. */
function heapDataBytes(): number {
  const { heapUsed } = process.memoryUsage();
  const code = getHeapCodeStatistics();
  return heapUsed - code.code_and_metadata_size - code.bytecode_and_metadata_size;
}

/** Watches for leaks over a number of games. */
export class Resources {
  #samples = { first: [], last: [] };

  constructor(worlds, games) {
    Object.assign(this, { worlds, games });
  }

  async afterGame(game) {
    const tenth = Math.ceil(this.games / 10);
    const into =
      game < tenth ? this.#samples.first : game >= this.games - tenth && this.#samples.last;
    // The very first games would show a heap in which nothing has been compiled yet.
    const warm = game >= Math.floor(tenth / 2);
    if (into && warm && game % Math.ceil(tenth / 10) === 0) into.push(await this.#measure());
  }

  /** Each one's reading at the start and at the end. Throws if one has grown. */
  readings() {
    const readings = {};
    for (const [name, most] of Object.entries(MOST_GROWTH)) {
      const [first, last] = Object.values(this.#samples).map((all) =>
        Math.min(...all.map((sample) => sample[name])),
      );
      if (last - first > most)
        throw new Error(`${name} grew from ${first.toFixed(1)} to ${last.toFixed(1)}`);
      readings[name] = [first, last];
    }
    return readings;
  }

  async #measure() {
    const { worlds } = this;
    await setImmediate();
    // The heap can be weighed only where it can be collected first, as under `npm run soak`.
    globalThis.gc?.();
    const files = existsSync('/dev/fd') ? readdirSync('/dev/fd').length : 0;
    return {
      heapMegabytes: globalThis.gc ? heapDataBytes() / 1e6 : 0,
      timersPerHost:
        worlds.reduce((sum, { clock }) => sum + clock.pendingTimers, 0) / worlds.length,
      handles: globalThis.gc ? process.getActiveResourcesInfo().length + files : 0,
    };
  }
}
