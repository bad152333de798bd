import { describe, expect, onTestFinished, test } from 'vitest';
import { DARK_FRAME, solid } from '../../../host/board/board.ts';
import { firmataLayout } from '../../../host/board/firmata/layout.ts';
import { Simulator } from '../../../host/library/sim.ts';
import { FirmataBoard } from '../../../host/node/firmata/firmata-board.ts';
import { five } from '../../../host/node/firmata/library.ts';
import { ManualClock } from '../../../host/node/manual-clock.ts';
import { english } from '../../../host/words/english.ts';
import { boardContract } from '../../board/contract.ts';
import { runNodeTimersOn } from '../../support/node/node-timers.ts';
import { FakeFirmata } from './fake-firmata.ts';

const UNO = firmataLayout('uno');
const MEGA = firmataLayout('mega');

for (const [layout, polarity] of [
  [UNO, 'low'],
  [MEGA, 'high'],
]) {
  boardContract(`FirmataBoard on a fake ${layout.chip}, active ${polarity}`, (clock) => {
    runNodeTimersOn(clock);
    const device = new FakeFirmata(clock, layout, polarity);
    return {
      board: new FirmataBoard({ connector: device, layout, polarity, clock }),
      set: (input, active) => device.set(input, active),
      unplug: () => device.unplug(),
      plug: () => Object.assign(device, { plugged: true }),
      lit: () => device.lit,
      dispose() {},
    };
  });
}

function bench(layout = UNO, connect = (clock) => new FakeFirmata(clock, layout)) {
  const clock = new ManualClock();
  runNodeTimersOn(clock);
  const device = connect(clock);
  const board = new FirmataBoard({ connector: device, layout, polarity: 'low', clock });
  const presses = [];
  board.presses.subscribe((press) => presses.push(press));
  const stop = () => Promise.all([board.stop(), clock.run(500)]);
  onTestFinished(stop);
  board.start();
  const reach = (state) => clock.until(() => board.connection.state === state);
  /** Alternately active and not, for these many milliseconds each. */
  const press = async (input, ...times) => {
    for (const [index, ms] of times.entries()) {
      device.set(input, index % 2 === 0);
      await clock.run(ms);
    }
  };
  return { clock, device, board, presses, reach, press, stop };
}

const only = (light, color = 1) => DARK_FRAME.with(light, solid(color));
const pressOf = (input, heldMs) => [
  { type: 'down', input },
  { type: 'up', input, heldMs },
];

describe('a connected Firmata board', () => {
  async function connected(layout) {
    const subject = bench(layout);
    await subject.reach('connected');
    return subject;
  }

  test('takes a press that bounces and flickers as one, and a spike as none', async () => {
    const { press, presses } = await connected();
    await press(2, 3, 50);
    await press(2, 1, 1, 100, 2, 100, 1, 1, 50);
    expect(presses).toEqual(pressOf(2, 204));
  });

  test('takes no flicker of a stuck input for a press', async () => {
    const { device, reach, press, presses } = bench();
    device.set(4, true);
    await reach('connected');
    await press(4, 50, 2, 100, 50);
    expect(presses).toEqual([]);
  });

  test('keeps the pull-up of a held button whose port also has an output', async () => {
    const layout = firmataLayout('uno', { register: ['D13', 'A1', 'A2'] });
    const { board, device, clock, press, presses } = await connected(layout);
    await press(8, 20);
    board.show(only(9));
    await press(8, 80, 50);
    await clock.run(100);
    expect(device.lit).toEqual([9]);
    expect(presses).toEqual(pressOf(8, 100));
  });

  test.each([
    ['a silent unplug', (device) => device.unplug({ silent: true })],
    ['a reset after which the board answers at once', (device) => device.reset()],
  ])('notices %s within a second, and recovers', async (_, mishap) => {
    const { board, device, clock, reach, press, presses } = await connected();
    board.show(only(5));
    await clock.run(100);
    mishap(device);
    await clock.until(() => board.connection.state === 'searching', 1000);
    device.plugged = true;
    await reach('connected');
    await press(0, 60, 50);
    expect(device.lit).toEqual([5]);
    expect(presses).toEqual(pressOf(0, 60));
  });

  test('survives a message about a pin that does not exist, and one that never ends', async () => {
    const { board, device, clock, press, presses } = await connected();
    device.send(0xf0, 0x6e, 99, 0, 0, 0xf7);
    await clock.run(10);
    device.send(0xf0, ...Array(5000).fill(1));
    await clock.run(1500);
    await press(1, 60, 50);
    expect([board.connection.state, device.openings]).toEqual(['connected', 1]);
    expect(presses).toEqual(pressOf(1, 60));
  });

  test('leaves johnny-five no new board, listener or timer after many reconnections', async () => {
    const { device, clock, reach, press, stop } = await connected();
    const holdings = () => {
      const { io, register } = five.Board.cache.at(-1);
      const listeners = io.eventNames().flatMap((name) => io.listeners(name));
      return [five.Board.cache.length, register.length, listeners.length];
    };
    const before = holdings();
    for (let round = 0; round < 20; round++) {
      await press(3, 20, 20, 20);
      device.unplug({ silent: true });
      await reach('searching');
      device.plugged = true;
      await reach('connected');
    }
    expect(holdings()).toEqual(before);
    await stop();
    expect(clock.pendingTimers).toBe(0);
  });
});

describe('looking for a Firmata board', () => {
  const problemOf = async ({ clock, board }) => {
    await clock.until(() => board.connection.problem !== undefined, 12_000);
    return english(board.connection.problem);
  };

  test("says nothing while a Mega's bootloader listens", async () => {
    const { device, reach } = bench(MEGA);
    await reach('connected');
    expect(device.writtenAt[0]).toBeGreaterThanOrEqual(1500);
  });

  test('names the flag for the chip that it finds', async () => {
    const subject = bench(UNO, (clock) => new FakeFirmata(clock, MEGA));
    expect(await problemOf(subject)).toBe(
      'The board on fake is a Mega, not an Uno. Use --firmata mega.',
    );
  });

  test('asks for StandardFirmata if nothing answers, and connects once it is there', async () => {
    const subject = bench();
    subject.device.send = () => {};
    expect(await problemOf(subject)).toMatch(/^Nothing answers on fake.*upload StandardFirmata/);
    delete subject.device.send;
    await subject.reach('connected');
  });

  test("says to drop the flag if the board runs Sowlight's firmware, and goes on saying it", async () => {
    const subject = bench(UNO, (clock) => {
      const simulator = new Simulator({ clock });
      simulator.start();
      return simulator.cable;
    });
    const problem = await problemOf(subject);
    expect(problem).toContain('Drop --firmata');
    await subject.clock.run(6500);
    expect(english(subject.board.connection.problem)).toBe(problem);
  });
});
