import { describe, expect, onTestFinished, test } from 'vitest';
import { DARK_FRAME, INPUT_COUNT, LIGHT_COUNT, solid } from '../../host/board/board.ts';
import { ManualClock } from '../../host/node/manual-clock.ts';

/** Longer than any debouncing and any delivery. */
const SETTLE_MS = 100;

const lighting = (...lights) =>
  DARK_FRAME.map((dark, light) => (lights.includes(light) ? solid(0xff0000) : dark));

/**
 * What every `Board` promises. `build(clock)` gives the board, and the hands and eyes at its other
 * end: `set(input, active)`, `unplug()`, `plug()`, `lit()` (the lights that show red, or
 * that are on if they are plain) and `dispose()`, which stops whatever else uses the clock.
 */
export function boardContract(name, build) {
  function bench() {
    const clock = new ManualClock();
    const subject = build(clock);
    const { board } = subject;
    const presses = [];
    const states = [];
    board.presses.subscribe((press) => presses.push(press));
    board.connections.subscribe(({ state }) => state === states.at(-1) || states.push(state));
    const reach = (state) => clock.until(() => board.connection.state === state);
    const set = async (input, active, ms = SETTLE_MS) => {
      subject.set(input, active);
      await clock.run(ms);
    };
    const tap = async (input, ms = SETTLE_MS) => {
      await set(input, true, ms);
      await set(input, false);
    };
    const stop = async () => {
      await Promise.all([board.stop(), clock.run(500)]);
      subject.dispose();
    };
    onTestFinished(stop);
    const said = () => presses.map(({ type, input }) => `${type} ${input}`);
    const shows = (...lights) => clock.until(() => String(subject.lit()) === String(lights));
    return { ...subject, clock, presses, states, reach, set, tap, stop, said, shows };
  }

  async function connected() {
    const subject = bench();
    subject.board.start();
    await subject.reach('connected');
    return subject;
  }

  describe(`${name} as a Board`, () => {
    test('searches until it is started, and then says that it is connected', async () => {
      const { board, clock, states, reach } = bench();
      await clock.run(SETTLE_MS);
      expect(board.connection.state).toBe('searching');
      board.start();
      await reach('connected');
      expect(states.at(-1)).toBe('connected');
    });

    test('reports each input going down and up, once and in order', async () => {
      const { tap, said } = await connected();
      const inputs = [...Array(INPUT_COUNT).keys()];
      for (const input of inputs) await tap(input);
      expect(said()).toEqual(inputs.flatMap((input) => [`down ${input}`, `up ${input}`]));
    });

    test('reports both of two presses that begin together', async () => {
      const { set, said } = await connected();
      await set(2, true, 0);
      await set(9, true);
      await set(9, false);
      await set(2, false);
      expect(said().slice(0, 2).sort()).toEqual(['down 2', 'down 9']);
      expect(said().slice(2)).toEqual(['up 9', 'up 2']);
    });

    test.each([45, 590, 750])('measures a press of %d ms', async (ms) => {
      const { tap, presses } = await connected();
      await tap(3, ms);
      expect(Math.abs(presses[1].heldMs - ms)).toBeLessThanOrEqual(5);
    });

    test('ignores an input that was active at connection until it is pressed anew', async () => {
      const { board, reach, set, tap, said } = bench();
      await set(4, true);
      board.start();
      await reach('connected');
      await tap(5);
      await set(4, false);
      await tap(4);
      expect(said()).toEqual(['down 5', 'up 5', 'down 4', 'up 4']);
    });

    test('never reports a press that was made before it connected', async () => {
      const { board, reach, tap, said } = bench();
      await tap(1);
      board.start();
      await reach('connected');
      await tap(2);
      expect(said()).toEqual(['down 2', 'up 2']);
    });

    test('voids a press that an unplug interrupts, and goes on after it', async () => {
      const { unplug, plug, reach, set, tap, said, states } = await connected();
      await set(7, true);
      unplug();
      await reach('searching');
      await tap(0);
      plug();
      await reach('connected');
      await set(7, false);
      await tap(8);
      expect(said()).toEqual(['down 7', 'down 8', 'up 8']);
      expect(states.slice(-3)).toEqual(['connected', 'searching', 'connected']);
    });

    test('shows each light in its own place', async () => {
      const { board, shows, lit } = await connected();
      for (let light = 0; light < LIGHT_COUNT; light++) {
        board.show(lighting(light));
        await shows(light);
        expect(lit()).toEqual([light]);
      }
    });

    test('shows the newest of many frames without working through the others', async () => {
      const { board, clock, lit } = await connected();
      for (let frame = 0; frame < 1000; frame++) board.show(lighting(frame % LIGHT_COUNT));
      board.show(lighting(1, 12));
      await clock.run(SETTLE_MS);
      expect(lit()).toEqual([1, 12]);
    });

    test('draws a frame that came before it connected, and again after an unplug', async () => {
      const { board, unplug, plug, reach, shows, lit } = bench();
      board.show(lighting(0, 6));
      board.start();
      await shows(0, 6);
      unplug();
      await reach('searching');
      expect(lit()).toEqual([]);
      plug();
      await shows(0, 6);
    });

    test('once stopped, shows no game, reports nothing and holds no timer', async () => {
      const { board, clock, shows, lit, tap, said, stop } = await connected();
      board.show(lighting(3));
      await shows(3);
      await Promise.all([board.stop(), clock.run(500)]);
      await tap(3);
      expect(lit()).toEqual([]);
      expect(said()).toEqual([]);
      await stop();
      expect(clock.pendingTimers).toBe(0);
    });

    test('can be stopped while it is searching', async () => {
      const { board, clock, unplug, stop } = bench();
      unplug();
      board.start();
      await clock.run(SETTLE_MS);
      await stop();
      expect(clock.pendingTimers).toBe(0);
    });
  });
}
