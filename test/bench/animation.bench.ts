// Frames a second, with the set-up of latency.bench.ts. It plays sowings of 12 seeds, and counts
// the latches that change the strip. A byte is lost if it finds the chip's receive buffer full.
import { setTimeout as sleep } from 'node:timers/promises';
import { RINGS, withPtyGame } from '../support/cli/pty-game.ts';
import { report } from './report.ts';

const SOWINGS = 4;
/** The part of a sowing of 12 seeds in which its trail fades, so that every frame differs. */
const FROM_MS = 600;
const FOR_MS = 2000;

export async function run() {
  await animate('single pixels', { flags: [] }, 60);
  await animate('rings of 12', RINGS, 30);
}

async function animate(name: string, build, atLeast: number) {
  await withPtyGame({ ...build, flags: [...build.flags, '--seeds', '12'] }, async (kit) => {
    report(`frames latched during a sowing, ${name}`, await frameRate(kit), 'a second', {
      atLeast,
    });
    report('serial bytes lost', kit.simulator.overruns, 'bytes', { atMost: 0 });
    report('pulses outside WS2812 timing', kit.simulator.violations.length, '', { atMost: 0 });
  });
}

/** Counts only the latches that change the strip. The kit's pits must start with 12 seeds. */
export async function frameRate(kit) {
  const { simulator } = kit;
  let frames = 0;
  let shown = '';
  const cancel = simulator.latches.subscribe(({ pixels }) => {
    if (String(pixels) !== shown) frames++;
    shown = String(pixels);
  });
  let counted = 0;
  let seconds = 0;
  for (let sowing = 0; sowing < SOWINGS; sowing++) {
    simulator.tap(0);
    await kit.until(() => kit.state.ply === 1);
    await sleep(FROM_MS);
    const [before, start] = [frames, performance.now()];
    await sleep(FOR_MS);
    counted += frames - before;
    seconds += (performance.now() - start) / 1000;
    kit.type('undo');
    await kit.until(() => kit.state.ply === 0);
  }
  cancel();
  return counted / seconds;
}
