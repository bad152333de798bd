import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Simulator, type SimulatorOptions } from '../../../host/library/sim.ts';
import { playOn, REAL_TIME } from './host-process.ts';

/** The inputs of the pits that may be played in a `--json` state. */
export function playableInputs(state) {
  if (state.over) return [];
  const first = state.toMove === 'south' ? 0 : 6;
  return state[state.toMove].flatMap((seeds, index) => (seeds > 0 ? [first + index] : []));
}

interface PtyGameOptions extends Pick<SimulatorOptions, 'wiring'> {
  /** Added to `play --port PATH --json --first south --new`. */
  flags?: string[];
  /** Runs before the host starts, to set faults or to put files in its home folder. */
  prepare?: (game: { simulator: Simulator; home: string }) => void;
  time?: typeof REAL_TIME;
}

/** A board with rings of 12, and a host that knows it. */
export const RINGS = { wiring: { pixelsPerHollow: 12 }, flags: ['--pixels', '12'] };

/**
 * The real firmware in this process, joined by a pseudo-terminal to `sowlight play` in another.
 * It cleans up without the test runner's hooks, since the benchmarks use it too.
 */
async function startPtyGame({
  wiring,
  flags = [],
  prepare,
  time = REAL_TIME,
}: PtyGameOptions = {}) {
  const home = mkdtempSync(join(tmpdir(), 'sowlight-'));
  const path = join(home, 'port');
  const simulator = new Simulator({ wiring, clock: time.clock });
  prepare?.({ simulator, home });
  let offer = await time.offer(simulator.cable, path);
  simulator.start();

  const host = playOn(path, home, flags, time.env);
  const game = {
    ...host,
    simulator,
    get stderr() {
      return host.stderr;
    },
    get state() {
      return host.states.at(-1);
    },
    async unplug() {
      simulator.unplug();
      await offer.close();
    },
    async plug() {
      simulator.plug();
      offer = await time.offer(simulator.cable, path);
    },
    async stop() {
      await host.quit();
      await offer.close();
      simulator.stop();
      rmSync(home, { recursive: true, force: true });
    },
  };
  return game;
}

/** Runs `use` once the host has found the board, and takes both down whatever happens. */
export async function withPtyGame(options: PtyGameOptions, use) {
  const game = await startPtyGame(options);
  try {
    await game.connected();
    return await use(game);
  } finally {
    await game.stop();
  }
}
