// A press's light and a move's first, by the board's own clock.
//
// A sample runs from an input pin's edge until the strip has latched full white for that pit, so it
// includes 0.5 ms of debouncing, writing the strip and its 300 µs latch. The presses come at random
// moments. The sowings are of 12 seeds. The thinking is in `relay` with 12 seeds, whose search has
// the longest steps. Rings are slower because writing 168 pixels takes over 5 ms, and a press may
// wait for one such write before its own.
//
// The host is a whole session on the same clock, so it takes no time to compute or to save. A
// release is timed until the first frame of its move, in which the seeds are picked up. That
// includes 12 ms of debouncing, and a line each way at 115200 baud.
import { seededRandom } from '../../host/base/random.ts';
import { RULE_SETS, startPosition } from '../../host/engine/index.ts';
import { charged, hosted, msUntil, STRIPS } from './emulated.ts';
import { hollowsOf, isPressed, isSouthsTurn } from './looks.ts';
import { percentile, report } from './report.ts';

const PRESSES = 200;
const MOVES = 50;
const RGBW = { 'one RGBW pixel': { pixelsPerHollow: 1, colorOrder: 'grbw' } };
const TARGETS = { 'one pixel': [2, 3], 'one RGBW pixel': [2, 3], 'rings of 12': [8, 14] };
/** Lights the pit, but is too short to be a move. */
const BRUSH_MS = 5;
/** Until its release has been debounced, and shown. */
const BRUSH_OVER_MS = 25;
const KALAH = { ...RULE_SETS.kalah, seeds: 12 };
/** Its moves are the longest, so a step of the search is too, and it uses all of its time. */
const RELAY = { ...RULE_SETS.relay, seeds: 12 };
/** North's pit 6, which the sowing of South's 1 reaches last. */
const [INPUT, HOLLOW] = [11, 12];

export async function run({ seed }) {
  for (const [name, wiring] of Object.entries({ ...STRIPS, ...RGBW })) {
    const random = seededRandom(seed);
    const [median, p99] = TARGETS[name];
    const series = async (when, board, begin, forMs) => {
      const samples = await pressToLight(board, random, begin, forMs);
      report(`${name}, ${when}, median`, percentile(samples, 0.5), 'ms', { atMost: median });
      report(`${name}, ${when}, p99`, percentile(samples, 0.99), 'ms', { atMost: p99 });
    };
    const sow = async ({ sim, wait }) => {
      sim.tap(0, 50);
      await wait(80);
    };

    const host = await hosted(wiring, KALAH);
    await series('with a host, at rest', host);
    const sowAgain = async () => {
      await host.undo();
      await sow(host);
    };
    await series('with a host, in a sowing', host, sowAgain, 2000);
    const samples = await releaseToSowing(host, random);
    report(`${name}, release to the first sown light, median`, percentile(samples, 0.5), 'ms', {
      atMost: name === 'one pixel' ? 25 : undefined,
    });
    report(`${name}, release to the first sown light, p99`, percentile(samples, 0.99), 'ms');
    await host.close();

    const alone = charged(wiring);
    const sowing = (rules, north) => () => {
      alone.load(rules, startPosition(rules), { north });
      return sow(alone);
    };
    const hinting = () => {
      alone.load(RELAY, startPosition(RELAY));
      alone.askForHint();
      alone.wait(50);
    };
    await series('alone, at rest', alone, () => alone.load(KALAH, startPosition(KALAH)));
    await series('alone, in a sowing', alone, sowing(KALAH, 'human'), 2000);
    await series('alone, thinking of a hint', alone, hinting, 800);
    await series('alone, thinking in a sowing', alone, sowing(RELAY, 'strong'), 2000);
  }
}

/** `begin` puts the board in a state that lasts `forMs`. */
async function pressToLight(board, random, begin, forMs = Infinity) {
  const { sim, wait } = board;
  const samples = [];
  while (samples.length < PRESSES) {
    await begin?.();
    const end = sim.elapsedMs + forMs;
    while (samples.length < PRESSES) {
      // Out of step with the frames, so that a press meets the firmware at every point of its work.
      await wait(random() * (forMs < Infinity ? 45 : 120));
      if (sim.elapsedMs > end) break;
      if (isPressed(hollowsOf(sim), HOLLOW)) continue;
      sim.tap(INPUT, BRUSH_MS);
      const ms = await msUntil(board, (colors) => isPressed(colors, HOLLOW));
      samples.push(ms);
      await wait(Math.max(0, BRUSH_OVER_MS - ms));
    }
  }
  return samples;
}

async function releaseToSowing(host, random) {
  const samples = [];
  while (samples.length < MOVES) {
    await host.undo();
    await host.wait(100 + random() * 40);
    host.sim.setInput(2, true);
    await host.wait(60 + random() * 40);
    if (!isSouthsTurn(hollowsOf(host.sim))) throw new Error('The board is not at rest.');
    host.sim.setInput(2, false);
    samples.push(await msUntil(host, (colors) => !isSouthsTurn(colors)));
    await host.wait(50);
  }
  return samples;
}
