import { expect, test } from 'vitest';
import { pixelsOf, solid } from '../../../host/board/board.ts';
import { DEFAULT_WIRING } from '../../../host/board/wiring.ts';
import { colors, connectedDriver, frame, WIRING } from './driver.ts';

test('only the lights that changed are sent, and only the newest frame', async () => {
  const { board, sent, shows, sim, clock } = await connectedDriver();
  for (let step = 1; step <= 50; step++) board.show(frame(step));
  await shows(50);
  expect(sent.filter((line) => line.startsWith('>L'))).toHaveLength(2);
  board.show(frame(50).with(9, solid(0xff8000)));
  await clock.until(() => sim.pixels[9] === 0xff8000);
  expect(sent.at(-1)).toMatch(/^>L .. 00 @9 FF8000\*/);
});

test('a light that answers a press is latched within 6 ms of the edge', async () => {
  const { board, sim, clock } = await connectedDriver();
  board.show(frame(1));
  board.presses.subscribe(({ input }) => board.show(frame(1).with(input, solid(0xffffff))));
  await clock.run(50);
  let latchedAt = Number.NaN;
  sim.latches.subscribe(({ at }) => {
    latchedAt = at;
  });
  sim.setInput(2, true);
  const pressedAt = sim.elapsedMs;
  await clock.until(() => sim.pixels[2] === 0xffffff);
  expect(latchedAt - pressedAt).toBeLessThan(6);
});

test('a light that answers a press overtakes a half-sent frame, whose newest form follows', async () => {
  const { board, sim, clock, sent } = await connectedDriver({ wiring: { pixelsPerHollow: 2 } });
  const rings = (step: number) => colors(step).map((color) => ({ color, fill: 1, background: 1 }));
  const answer = rings(2).with(12, solid(0xffffff));
  await clock.run(30);
  board.presses.subscribe(() => board.show(answer));
  sent.length = 0;
  board.show(rings(1));
  sim.setInput(11, true);
  await clock.until(() => String(sim.pixels) === String(pixelsOf(answer, 2)));
  expect(sent[0]).toMatch(/^>P /);
  expect(sent[1]).toMatch(/^>L .. 01 @12 FFFFFF\*/);
});

test('every one of 60 frames a second is shown, with all 14 pixels changing', async () => {
  const { board, sim, clock } = await connectedDriver();
  await clock.run(20);
  const shown: (readonly number[])[] = [];
  sim.latches.subscribe(({ pixels }) => shown.push(pixels));
  for (let step = 0; step < 30; step++) {
    board.show(frame(step));
    await clock.run(1000 / 60);
  }
  expect(shown).toEqual(Array.from({ length: 30 }, (_, step) => colors(step)));
  expect(board.health).toMatchObject({ badLines: 0, resends: 0 });
});

test('rings of 12 show over 30 whole frames a second, and 40 ms presses measure 40', async () => {
  const { board, sim, clock, presses } = await connectedDriver({ wiring: { pixelsPerHollow: 12 } });
  await clock.run(30);
  const shown: (readonly number[])[] = [];
  sim.latches.subscribe(({ pixels }) => shown.push(pixels));
  for (let step = 1; step <= 50; step++) {
    board.show(colors(step).map((color) => ({ color, fill: 11, background: step })));
    if (step <= 12) sim.tap(step - 1, 40);
    await clock.run(10);
  }
  expect(shown.length).toBeGreaterThan(15);
  for (const pixels of shown) expect(new Set(pixels.map((color) => color & 255)).size).toBe(1);
  const held = presses.flatMap((event) => (event.type === 'up' ? [event.heldMs] : []));
  expect(held).toEqual(Array(12).fill(40));
  expect(board.health).toMatchObject({ badLines: 0, resends: 0 });
});

test('empty, partly filled and full rings reach the pixels as they are', async () => {
  const { board, sim, clock } = await connectedDriver({ wiring: { pixelsPerHollow: 3 } });
  const ring = (fill: number, background: number) => ({ color: 9, fill, background });
  board.show([ring(0, 1), ring(1, 0), ring(1, 0), ring(2, 1), ring(3, 1), ring(200, 1)]);
  await clock.until(() => sim.pixels[0] === 1);
  expect(sim.pixels.slice(0, 18).join('')).toBe('111900900991999999');
});

test('with 1% of bytes damaged, presses come once, in order and promptly, past the wrap of their numbers', async () => {
  const { board, sim, clock, presses, states, shows, sent } = await connectedDriver();
  sim.setFaults({ seed: 5, toBoard: { damage: 0.01 }, toHost: { damage: 0.01 } });
  const expected = [];
  for (let step = 0; step < 66; step++) {
    const [first, second] = [step % 6, 6 + (step % 5)];
    board.show(frame(step));
    sim.tap(first, 10);
    sim.tap(second, 10);
    expected.push(`down ${first}`, `down ${second}`, `up ${first}`, `up ${second}`);
    await clock.until(() => presses.length >= expected.length, 300);
  }
  await shows(65, 300);
  expect(presses.map(({ type, input }) => `${type} ${input}`)).toEqual(expected);
  expect(states).toEqual([{ state: 'connected', path: 'simulator' }]);
  expect(sent.length).toBeGreaterThan(256);
  expect(board.health.resends).toBeGreaterThan(10);
  expect(board.health.badLines).toBeGreaterThan(10);
});

test('bytes that are dropped, repeated and delayed do not keep a frame from the board', async () => {
  const { board, sim, states, shows } = await connectedDriver();
  const faults = { drop: 0.005, repeat: 0.005, delay: 0.005 };
  sim.setFaults({ toBoard: faults, toHost: faults });
  for (let step = 0; step < 10; step++) {
    board.show(frame(step));
    await shows(step, 1000);
  }
  expect(states).toHaveLength(1);
});

test('on a slow link, the driver learns to wait and stops resending', async () => {
  const { board, sim, shows, clock } = await connectedDriver();
  sim.setFaults({ toHost: { delay: 1, delayMs: 6 } });
  const draw = async (from: number) => {
    for (let step = from; step < from + 5; step++) {
      board.show(frame(step));
      await shows(step, 1000);
    }
    await clock.run(100);
    return board.health.resends;
  };
  const whileLearning = await draw(0);
  expect(await draw(5)).toBe(whileLearning);
  expect(board.health.roundTripMs).toBeGreaterThan(25);
});

test('heartbeats keep an idle board connected and lit', async () => {
  const { board, sim, clock, states } = await connectedDriver();
  board.show(frame(1));
  await clock.run(5000);
  expect(sim.pixels).toEqual(colors(1));
  expect(states).toHaveLength(1);
});

test('a new brightness shows without disturbing a press', async () => {
  const { board, sim, clock, presses } = await connectedDriver();
  board.show(Array(14).fill(solid(0x808080)));
  sim.tap(0, 100);
  await clock.until(() => presses.length === 1);
  board.configure({ ...WIRING, brightness: 50 });
  await clock.until(() => presses.length === 2);
  expect(sim.pixels[0]).toBe(0x404040);
});

test('a new polarity voids what is down, and plays no press', async () => {
  const { board, sim, clock, presses, states } = await connectedDriver();
  sim.setInput(0, true);
  await clock.until(() => presses.length === 1);
  board.configure({ ...WIRING, polarity: 'high' });
  await clock.run(100);
  expect(states.map(({ state }) => state)).toEqual(['connected', 'searching', 'connected']);
  sim.setInput(0, false);
  await clock.until(() => presses.length === 2);
  expect(presses.map(({ type }) => type)).toEqual(['down', 'down']);
});

test('a wiring beyond the limits is brought within them', async () => {
  const { board, clock, sent } = await connectedDriver();
  board.configure({
    ...DEFAULT_WIRING,
    polarity: 'low',
    pixelsPerHollow: 99,
    brightness: -1,
    maxMilliamps: 1e9,
  });
  await clock.until(() => sent.some((line) => line.includes(' 16 0 65535*')));
  expect(board.pixelsPerHollow).toBe(16);
});

test('stopping sends the board to its waiting pattern at once, and leaves no timer', async () => {
  const { board, sim, clock, shows } = await connectedDriver();
  board.show(frame(1));
  await shows(1);
  await board.stop();
  await clock.until(() => sim.pixels[0] === 0 && sim.pixels[6] !== 0, 10);
  sim.stop();
  expect(clock.pendingTimers).toBe(0);
});
