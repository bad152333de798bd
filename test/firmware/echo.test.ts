// The light that the firmware gives a press by itself, and the rest of the `E` command.
import { expect, test } from 'vitest';
import { PINS } from '../../host/board/wiring.ts';
import { opened } from './monitor.ts';

const WHITE = 0xffffff;
const BLUE = 0x000010;
/** Each input's own pit. */
const USUAL = '012345789ABC';
const all = (light: string) => `L 03 00 ${light}${' ='.repeat(13)}`;
const blueBut = (...white: number[]) =>
  Array.from({ length: 14 }, (_, light) => (white.includes(light) ? WHITE : BLUE));
/** One light's colours in these latches, without repeats. */
const coloursOf = (latches, light: number) =>
  latches.map(({ pixels }) => pixels[light]).filter((color, at, row) => color !== row[at - 1]);

async function echoing(fields = `0 ${USUAL}`, settings = 'L 1 100 5000', options = {}) {
  const board = await opened(settings, options);
  expect(await board.ask(`E 02 00 ${fields}`)).toBe('A 02');
  await board.draw(all('000010'));
  board.latches.length = 0;
  /** Gives the pixels once the edge has been debounced. */
  const set = async (input: number, active: boolean) => {
    board.sim.setInput(input, active);
    await board.clock.run(active ? 3 : 16);
    return board.sim.pixels;
  };
  return { ...board, set };
}

test('under a silent host a pit is white within 2 ms of its edge, and until its release', async () => {
  const { sim, clock, latches, set } = await echoing();
  const pressedAt = sim.elapsedMs;
  await set(6, true);
  await clock.run(300);
  expect(latches.map(({ pixels }) => pixels)).toEqual([blueBut(7)]);
  expect(latches[0].at - pressedAt).toBeLessThan(2);
  expect(await set(6, false)).toEqual(blueBut());
});

test('an input lights the place that it was given, or none', async () => {
  const { set } = await echoing('0 DF2345789ABC');
  expect(await set(1, true)).toEqual(blueBut());
  expect(await set(0, true)).toEqual(blueBut(13));
  expect(await set(2, true)).toEqual(blueBut(2, 13));
  expect(await set(0, false)).toEqual(blueBut(2));
});

test("a slow host's older frames leave the light on, and its own white follows with no flicker", async () => {
  const { clock, ask, draw, latches, set } = await echoing();
  await set(2, true);
  expect((await draw(all('001000'))).slice(1, 4)).toEqual([0x1000, WHITE, 0x1000]);
  await ask('H 04 01');
  await ask('P 05 01 @2 FFFFFF');
  await draw('L 06 01 @3 000010');
  await clock.run(20);
  expect(coloursOf(latches, 2)).toEqual([WHITE]);
});

test('a frame from a host that has heard of the press has the say over its light', async () => {
  const { draw, set } = await echoing();
  await set(2, true);
  await set(3, true);
  expect((await draw('L 04 01 @2 FF0000')).slice(2, 4)).toEqual([0xff0000, WHITE]);
});

test('a second press is not put out by the answer to the first', async () => {
  const { draw, set } = await echoing();
  for (const active of [true, false, true]) await set(2, active);
  expect(await draw('L 04 02 @2 000010')).toEqual(blueBut(2));
});

test.each([
  ['its session ends', '?'],
  ['another session opens', 'O 04 8 L 1 100 5000'],
  ['its input is given no light', 'E 04 00 0 FFFFFFFFFFFF'],
])("a held pit's light does not stay on when %s", async (_, line) => {
  const { sim, clock, ask, set } = await echoing();
  await set(2, true);
  await ask(line);
  await set(2, false);
  await clock.run(20);
  expect(sim.pixels).not.toContain(WHITE);
});

test('no light stays on after more presses than the queue holds', async () => {
  const { sim, set } = await echoing();
  for (let press = 0; press < 20; press++) {
    await set(press % 12, true);
    await set((press + 11) % 12, false);
  }
  await set(19 % 12, false);
  expect(sim.pixels).toEqual(blueBut());
});

test('a new session lights no press and skips no pixel', async () => {
  const { ask, draw, set } = await echoing(`2 ${USUAL}`);
  await ask('O 04 8 L 1 100 5000');
  await draw(all('000010'));
  expect(await set(2, true)).toEqual(blueBut());
});

test('the cap holds with every pit pressed, counting skipped pixels', async () => {
  const wiring = { pixelsPerHollow: 12, skippedPixels: 30 };
  const { sim, clock, latches } = await echoing(`30 ${USUAL}`, 'L 12 100 500', { wiring });
  for (let input = 0; input < 12; input++) {
    sim.setInput(input, true);
    await clock.run(5);
  }
  await clock.run(20);
  const channels = (color) => (color >> 16) + ((color >> 8) & 255) + (color & 255);
  const milliamps = latches.map(({ pixels }) =>
    pixels.reduce((sum, color) => sum + 1 + (channels(color) * 20) / 255, 0),
  );
  expect(Math.max(...milliamps)).toBeLessThanOrEqual(500);
  expect(milliamps.at(-1)).toBeGreaterThan(400);
});

test('skipped pixels are dark, and the hollows follow them in the same burst', async () => {
  const wiring = { pixelsPerHollow: 16, skippedPixels: 30 };
  const { sim, clock, latches, set } = await echoing(`30 ${USUAL}`, 'L 16 100 20000', { wiring });
  await set(0, true);
  await clock.run(15);
  const { pixels, written, longestGapUs } = latches.at(-1);
  const run = (length, color) => Array(length).fill(color);
  expect(pixels).toEqual([...run(30, 0), ...run(16, WHITE), ...run(13 * 16, BLUE)]);
  expect(written).toBe(254);
  expect(longestGapUs).toBeLessThan(5);
  expect(sim.violations).toEqual([]);
});

test.each([`31 ${USUAL}`, '2 012345789AB', `2 ${USUAL}0`, '2 012345789abc', '2', `2 ${USUAL} X`])(
  '"E %s" is refused, and changes nothing',
  async (fields) => {
    const { ask, set } = await echoing('0 D12345789ABC');
    expect(await ask(`E 04 00 ${fields}`)).toBe('R 04');
    expect(await set(0, true)).toEqual(blueBut(13));
  },
);

test('a bouncing contact lights its pit once', async () => {
  const { sim, clock, latches, set } = await echoing();
  for (const ends of [true, false]) {
    for (const [index, ms] of [0.1, 0.3, 0.7, 2, 0.2, 1].entries()) {
      sim.setInput(4, index % 2 === 0 ? ends : !ends);
      clock.advance(ms);
    }
    await set(4, ends);
  }
  expect(coloursOf(latches, 4)).toEqual([WHITE, BLUE]);
});

test.each([0.02, 0.1, 0.4])(
  "an input that changes every %f ms holds up neither the host's lines nor another pit's light",
  async (ms) => {
    const { sim, clock, ask, set } = await echoing();
    const chatter = (active: boolean) => {
      sim.setInput(11, active);
      clock.after(ms, () => chatter(!active));
    };
    chatter(true);
    for (const level of ['01', '02', '03']) {
      const sentAt = clock.now();
      expect(await ask(all(`0000${level}`))).toBe('A 03');
      await clock.until(() => sim.pixels[0] === Number(level), 30);
      expect(clock.now() - sentAt).toBeLessThan(30);
    }
    await set(3, true);
    await clock.until(() => sim.pixels[3] === WHITE, 20);
    expect(sim.overruns).toBe(0);
  },
);

test("a zero's pulse is 5 cycles long, and a one's 12", async () => {
  const { sim, clock, ask } = await opened();
  const pulses = new Set();
  let roseAt = 0;
  sim.chip.pins.watch(PINS.pixelData, (high) => {
    if (high) roseAt = sim.chip.cycles;
    else pulses.add(sim.chip.cycles - roseAt);
  });
  await ask(all('A55A0F'));
  await clock.run(5);
  expect(pulses).toEqual(new Set([5, 12]));
});
