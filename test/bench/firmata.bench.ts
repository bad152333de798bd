// Pin edge to light on our firmware and on each Firmata board, with the set-up of latency.bench.ts.
// On a Firmata board the light goes through the host, and a sample ends when the pit's LED goes
// off. Presses lost to a stall are left out, and losing over 10% fails the benchmark.
import { setTimeout as sleep } from 'node:timers/promises';
import { seededRandom } from '../../host/base/random.ts';
import { withFirmataGame } from '../support/board/firmata-game.ts';
import { withPtyGame } from '../support/cli/pty-game.ts';
import { pressToLight } from './latency.bench.ts';
import { percentile, report } from './report.ts';

const PRESSES = 100;
/** Lights the pit, but is too short to be a move. */
const BRUSH_MS = 22;

export async function run() {
  const ours = percentile(await withPtyGame({}, pressToLight), 0.5);
  const uno = percentile(await withFirmataGame('uno', pressToPlainLight), 0.5);
  const mega = percentile(await withFirmataGame('mega', pressToPlainLight), 0.5);
  report('pin edge to light at rest, by our firmware itself, median', ours, 'ms');
  report('the same on a Firmata Uno, through the host', uno, 'ms');
  report('the same on a Firmata Mega, through the host', mega, 'ms');
  report("ours as a share of the Firmata Uno's", ours / uno, '', { atMost: 0.3 });
}

/** A playable pit's plain LED is on, and answers a press by going off. */
async function pressToPlainLight(kit) {
  const { simulator } = kit;
  const random = seededRandom(1);
  const samples = [];
  await kit.play();
  for (let press = 0; press < PRESSES; press++) {
    const input = Math.floor(random() * 6);
    await kit.until(() => simulator.lit.includes(input));
    // Long enough for the last frame to be over, so that Firmata is measured at its best.
    await sleep(60 + random() * 20);
    let offAt: number | undefined;
    const cancel = simulator.changes.subscribe(() => {
      if (!simulator.lit.includes(input)) offAt ??= performance.now();
    });
    const pressedAt = performance.now();
    simulator.tap(input, BRUSH_MS);
    await kit.until(() => offAt !== undefined || performance.now() > pressedAt + 200);
    cancel();
    // A stall can merge a press with its release. Counting that would flatter our firmware.
    if (offAt !== undefined) samples.push(offAt - pressedAt);
    if (kit.state.ply > 0) {
      await kit.quit();
      await kit.play();
    }
  }
  if (samples.length < 0.9 * PRESSES) throw new Error(`Only ${samples.length} presses showed.`);
  return samples;
}
