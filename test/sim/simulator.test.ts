import { describe, expect, test } from 'vitest';
import { ManualClock, Simulator } from '../../host/library/sim.ts';
import {
  copy,
  ECHO,
  GREETER,
  HALT,
  program,
  RETI,
  SEI,
  SLEEP_FOREVER,
  serial,
  store,
  UDR,
} from './programs.ts';

async function running(hex, options = {}, baudRate = 115_200) {
  const clock = new ManualClock();
  const simulator = new Simulator({ clock, hex, ...options });
  const heard = [];
  const port = await simulator.connector.open(baudRate);
  port.stream.on('data', (bytes) => heard.push(...bytes));
  simulator.start();
  await clock.run(1);
  return { clock, simulator, port, heard };
}

const BYTES = Array.from({ length: 200 }, (_, index) => index);

describe('the chip', () => {
  const fastPwm0 = [...store(0x44, 3), ...store(0x45, 3), ...store(0x6e, 1)];
  const compare1 = [...store(0x89, 1), ...store(0x88, 0xf3), ...store(0x81, 11), ...store(0x6f, 2)];
  const phasePwm2 = [...store(0xb0, 1), ...store(0xb1, 4), ...store(0x70, 1)];

  test.each([
    ['timer 0 overflowing', fastPwm0, 0x20, 1.024],
    ['timer 1 matching', compare1, 0x16, 2],
    ['timer 2 counting up and down', phasePwm2, 0x12, 2.04],
  ])('%s interrupts as often asleep as awake', async (_, setUp, vector, periodMs) => {
    for (const rest of [SLEEP_FOREVER, [SEI, HALT]]) {
      const hex = program([...serial(), ...setUp, ...rest], vector, [...store(UDR, 1), RETI]);
      const { clock, simulator, heard } = await running(hex);
      await clock.run(20);
      simulator.setFaults();
      expect(heard).toHaveLength(Math.floor(21 / periodMs));
      expect(simulator.sleptMs > 20).toBe(rest === SLEEP_FOREVER);
    }
  });

  test('the watchdog restarts firmware that does not feed it', async () => {
    const arm = [...store(0x60, 0x18), ...store(0x60, 0x08)];
    const { clock, heard } = await running(program([...GREETER, ...arm, ...SLEEP_FOREVER]));
    await clock.until(() => heard.length === 2);
    expect(heard).toEqual([0x01, 0x08]);
  });

  test('bytes that the firmware leaves unread are counted, beyond the two that it buffers', async () => {
    const { clock, simulator, port } = await running(program([...serial(), ...SLEEP_FOREVER]));
    port.stream.write('12345');
    await clock.run(2);
    expect(simulator.overruns).toBe(3);
  });

  test('RAM counts as used from either end', async () => {
    const { simulator } = await running(program([...store(0x109, 0), ...store(0x8fb, 0), HALT]));
    expect(simulator.peakRamBytes).toBe(10 + 5);
  });

  test.each([
    ['not hex', 'line 1 is not Intel HEX'],
    [':020000000000FF\n:00000001FF', 'line 1 is damaged'],
    [':020000000000FE', 'its end is missing'],
    [':0280000000007E\n:00000001FF', 'it needs over 32768 bytes'],
  ])('the firmware %j is refused', (hex, cause) => {
    expect(() => new Simulator({ hex })).toFailWith(cause);
  });
});

describe('the inputs', () => {
  /** Sends PIND whenever D2, the first input, changes. */
  const watcher = (pullUps) =>
    program(
      [
        ...serial(),
        ...store(0x2b, pullUps),
        ...store(0x68, 4),
        ...store(0x6d, 4),
        ...SLEEP_FOREVER,
      ],
      0x0a,
      [...copy(0x29, UDR), RETI],
    );

  test.each([
    ['a button pulls its pin low', 'low', 4, [0, 4]],
    ['a button with no pull-up never reads high', 'low', 0, []],
    ['an active-high sensor drives its pin both ways', 'high', 4, [4, 0]],
  ])('%s', async (_, polarity, pullUps, levels) => {
    const { clock, simulator, heard } = await running(watcher(pullUps), { wiring: { polarity } });
    simulator.tap(0, 10);
    await clock.run(20);
    expect(heard).toEqual(levels);
  });

  test('a stall of the computer is skipped beyond its first tenth of a second', () => {
    let now = 0;
    let wake = () => {};
    const after = (_, action) => {
      wake = action;
      return () => {};
    };
    const simulator = new Simulator({ clock: { now: () => now, after }, hex: ECHO });
    simulator.start();
    now = 60_000;
    wake();
    expect(simulator.elapsedMs).toBeCloseTo(100);
  });

  test('an input that does not exist is refused', () => {
    expect(() => new Simulator({ hex: ECHO }).tap(12)).toFailWith('Use 0 to 11');
  });
});

describe('the cable', () => {
  async function echoed(faults) {
    const { clock, simulator, port, heard } = await running(ECHO);
    simulator.setFaults(faults);
    for (const byte of BYTES) {
      port.stream.write(Buffer.of(byte));
      clock.advance(1);
    }
    await clock.run(500);
    return { heard, traffic: simulator.traffic };
  }

  test('carries bytes at the baud rate', async () => {
    const { clock, port, heard } = await running(ECHO);
    port.stream.write(Buffer.from(BYTES));
    await clock.until(() => heard.length === BYTES.length);
    expect(heard).toEqual(BYTES);
    expect(clock.now() - 1).toBe(Math.ceil((BYTES.length + 1) / 11.52));
  });

  test('garbles bytes at the wrong baud rate', async () => {
    const { clock, port, heard } = await running(ECHO, {}, 57_600);
    port.stream.write('a');
    await clock.until(() => heard.length === 1);
    expect(heard).not.toEqual([0x61]);
  });

  test.each(['toBoard', 'toHost'])('damages, drops and repeats bytes %s', async (way) => {
    const damaged = await echoed({ [way]: { damage: 0.1 } });
    expect(damaged.traffic[way].faults).toBeGreaterThan(5);
    expect(damaged.heard.filter((byte, index) => byte !== index)).toHaveLength(
      damaged.traffic[way].faults,
    );
    const dropped = await echoed({ [way]: { drop: 0.1 } });
    expect(dropped.heard).toHaveLength(200 - dropped.traffic[way].faults);
    expect((await echoed({ [way]: { repeat: 1 } })).heard).toEqual(BYTES.flatMap((b) => [b, b]));
  });

  test('keeps delayed bytes in order', async () => {
    const { clock, simulator, port, heard } = await running(ECHO);
    simulator.setFaults({ toHost: { delay: 1, delayMs: 50 } });
    port.stream.write(Buffer.from(BYTES.slice(0, 20)));
    await clock.until(() => heard.length === 20);
    expect(heard).toEqual(BYTES.slice(0, 20));
    expect(clock.now()).toBeGreaterThan(100);
  });

  test('repeats its faults for the same seed', async () => {
    const withSeed = async (seed) => (await echoed({ seed, toHost: { damage: 0.1 } })).heard;
    expect(await withSeed(7)).toEqual(await withSeed(7));
    expect(await withSeed(7)).not.toEqual(await withSeed(8));
  });

  test('serves one host at a time', async () => {
    const { simulator, port } = await running(ECHO);
    await expect(simulator.connector.open(115_200)).rejects.toFailWith('in use');
    await port.close();
    await expect(simulator.connector.open(115_200)).resolves.toBeDefined();
  });

  test.each([false, true])('cannot be opened while unplugged (silently: %s)', async (silent) => {
    const { simulator, port } = await running(ECHO);
    simulator.unplug({ silent });
    expect(port.stream.destroyed).toBe(!silent);
    await expect(simulator.connector.open(115_200)).rejects.toFailWith('unplugged');
    simulator.plug();
    await expect(simulator.connector.open(115_200)).resolves.toBeDefined();
  });

  test('can reset the board on opening, which is then deaf for a while', async () => {
    const hex = program([...GREETER, ...SLEEP_FOREVER]);
    const { clock, heard } = await running(hex, { resetOnOpen: true, bootloaderMs: 2000 });
    await clock.until(() => heard.length > 0);
    expect(heard).toEqual([0x02]);
    expect(clock.now()).toBeGreaterThan(2000);
  });
});

test('a stopped simulator holds no timer, and goes on from where it was', async () => {
  const { clock, simulator } = await running(ECHO);
  simulator.stop();
  simulator.tap(0);
  expect(clock.pendingTimers).toBe(0);
  clock.advance(50);
  simulator.start();
  clock.advance(1);
  expect(simulator.elapsedMs).toBeCloseTo(2);
});
