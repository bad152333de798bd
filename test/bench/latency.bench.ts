// The samples of press.bench.ts, by the wall's clock. The shipped firmware runs in real time, and a
// pseudo-terminal joins it to a separate `sowlight play --json` process.
//
// The firmware lights a press by itself, so that figure adds only the emulator's lag. A release
// goes through the host, which saves the move to disk as in any game; the move is then taken back.
// The slowest samples find a line already on the wire, or a busy computer. The p99 rests on three
// samples, so the p99 of a 1 ms timer is printed too, as a gauge of the noise.
import { setTimeout as sleep } from 'node:timers/promises';
import { seededRandom } from '../../host/base/random.ts';
import { RINGS, withPtyGame } from '../support/cli/pty-game.ts';
import { hollowsOf, isPressed, isSouthsTurn } from './looks.ts';
import { percentile, report } from './report.ts';

const PRESSES = 300;
/** Lights the pit, but is too short to be a move. */
const BRUSH_MS = 22;
const TAP_MS = 45;
/** South's pit 3. */
const INPUT = 2;

export async function run() {
  await withPtyGame({}, async (kit) => {
    // The firmware answers by itself, so this adds only the emulator's lag to the `press` figure.
    const samples = await pressToLight(kit);
    report('pin edge to light at rest, median', percentile(samples, 0.5), 'ms');
    report('pin edge to light at rest, p99', percentile(samples, 0.99), 'ms');
    reportSowing('through the host', await releaseToSowing(kit));
  });
  // Writing 168 pixels takes over 5 ms by itself, so the limits are for single pixels.
  const samples = await withPtyGame(RINGS, releaseToSowing);
  report('the same with rings of 12, median', percentile(samples, 0.5), 'ms');
  report('the same with rings of 12, p99', percentile(samples, 0.99), 'ms');
  report("noise: this computer's 1 ms timer, p99", percentile(await timerWaits(), 0.99), 'ms');
}

/** A move waits for the scheduler several times, so a busy computer shows in both figures. */
async function timerWaits() {
  const waits = [];
  while (waits.length < 1000) {
    const start = performance.now();
    await sleep(1);
    waits.push(performance.now() - start);
  }
  return waits;
}

export function reportSowing(when: string, samples: number[]) {
  const name = `release to the first sown light ${when}`;
  report(`${name}, median`, percentile(samples, 0.5), 'ms', { atMost: 25 });
  report(`${name}, p99`, percentile(samples, 0.99), 'ms', { atMost: 35 });
}

/** Milliseconds from each of many presses to its light. */
export async function pressToLight(kit) {
  const random = seededRandom(1);
  const isLit = (colors) => isPressed(colors, INPUT);
  const samples = [];
  while (samples.length < PRESSES) {
    await kit.until(() => !isLit(hollowsOf(kit.simulator)));
    // Out of step with the frames, so that a press meets every state of the wire.
    await sleep(random() * 40);
    samples.push(await timeLight(kit, () => kit.simulator.tap(INPUT, BRUSH_MS), isLit));
    await sleep(BRUSH_MS + 15);
    // A stall can stretch a brush into a move.
    if (kit.state.ply > 0) await takeBack(kit);
  }
  return samples;
}

/** Milliseconds from each of many releases to the first frame of its move, which is then taken back. */
export async function releaseToSowing(kit) {
  const { simulator } = kit;
  const random = seededRandom(1);
  const samples = [];
  while (samples.length < PRESSES) {
    await kit.until(() => isSouthsTurn(hollowsOf(simulator)));
    simulator.setInput(INPUT, true);
    const releaseAt = simulator.elapsedMs + TAP_MS + random() * 40;
    await kit.until(() => simulator.elapsedMs >= releaseAt);
    const release = () => simulator.setInput(INPUT, false);
    samples.push(await timeLight(kit, release, (colors) => !isSouthsTurn(colors)));
    await kit.until(() => kit.state.ply > 0);
    await takeBack(kit);
  }
  return samples;
}

function takeBack(kit) {
  kit.type('undo');
  return kit.until(() => kit.state.ply === 0);
}

async function timeLight(kit, cause, isShown) {
  let shownAt: number | undefined;
  const cancel = kit.simulator.latches.subscribe(() => {
    if (isShown(hollowsOf(kit.simulator))) shownAt ??= performance.now();
  });
  const from = performance.now();
  cause();
  // A light that came too late to be seen at all counts as the whole of the wait.
  await kit.until(() => shownAt !== undefined || performance.now() > from + 1000);
  cancel();
  return (shownAt ?? performance.now()) - from;
}
