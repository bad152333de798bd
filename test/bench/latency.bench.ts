import { setTimeout as sleep } from 'node:timers/promises';
import { pick, seededRandom } from '../../host/base/random.ts';
import { lightOfInput } from '../../host/board/board.ts';
import { playableInputs, RINGS, withPtyGame } from '../support/pty-game.ts';
import { percentile, report } from './report.ts';

const PRESSES = 300;
/** Lights the pit, but is too short to be a move. */
const BRUSH_MS = 22;
const TAP_MS = 45;

export async function run() {
  await withPtyGame({}, async (kit) => {
    reportLatency('at rest', await pressToLight(kit, BRUSH_MS));
    reportLatency('during a sowing', await pressToLight(kit, TAP_MS));
  });
  // Writing 168 pixels takes over 5 ms by itself, so the limits are for single pixels.
  const samples = await withPtyGame(RINGS, pressToLight);
  report('the same with rings of 12, median', percentile(samples, 0.5), 'ms');
  report('the same with rings of 12, p99', percentile(samples, 0.99), 'ms');
  report("noise: this computer's 1 ms timer, p99", percentile(await timerWaits(), 0.99), 'ms');
}

/** A press waits for the scheduler several times, so a busy computer shows in both figures. */
async function timerWaits() {
  const waits = [];
  while (waits.length < 1000) {
    const start = performance.now();
    await sleep(1);
    waits.push(performance.now() - start);
  }
  return waits;
}

export function reportLatency(when: string, samples: number[]) {
  report(`pin edge to light ${when}, median`, percentile(samples, 0.5), 'ms', { atMost: 10 });
  report(`pin edge to light ${when}, p99`, percentile(samples, 0.99), 'ms', { atMost: 20 });
}

/** Wall-clock milliseconds from each of many presses of a playable pit to its light. */
export async function pressToLight(kit, pressMs = TAP_MS) {
  const random = seededRandom(1);
  const samples = [];
  while (samples.length < PRESSES) {
    if (kit.state.over) {
      kit.type('new');
      await kit.until(() => !kit.state.over);
    }
    const { ply } = kit.state;
    const input = pick(random, playableInputs(kit.state));
    await kit.until(() => !isPressed(kit.simulator, input));
    // Out of step with the frames, so that a press meets every state of the wire.
    await sleep(random() * 40);
    if (isPressed(kit.simulator, input)) continue;
    samples.push(await timePress(kit, input, pressMs));
    await sleep(pressMs + 15);
    if (pressMs >= TAP_MS) await kit.until(() => kit.state.ply > ply);
  }
  return samples;
}

async function timePress(kit, input: number, pressMs: number) {
  const { simulator } = kit;
  let litAt: number | undefined;
  const cancel = simulator.latches.subscribe(() => {
    if (isPressed(simulator, input)) litAt ??= performance.now();
  });
  const pressedAt = performance.now();
  simulator.tap(input, pressMs);
  // A light that came too late to be seen at all counts as the whole of the wait.
  await kit.until(() => litAt !== undefined || performance.now() > pressedAt + 1000);
  cancel();
  return (litAt ?? performance.now()) - pressedAt;
}

/** Full white: whatever the current cap makes of it, no channel on the strip is brighter. */
function isPressed({ pixels, pixelsPerHollow }, input: number) {
  const channels = pixels.flatMap((color) => [color >> 16, (color >> 8) & 0xff, color & 0xff]);
  const brightest = Math.max(...channels);
  return brightest > 0 && pixels[lightOfInput(input) * pixelsPerHollow] === brightest * 0x010101;
}
