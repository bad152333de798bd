import { describe, expect, test, vi } from 'vitest';
import { Emitter } from '../../../host/base/emitter.ts';
import { SerialBoard } from '../../../host/board/serial/serial-board.ts';
import { DEFAULT_WIRING } from '../../../host/board/wiring.ts';
import { ManualClock } from '../../../host/node/manual-clock.ts';
import { readlineSplitter } from '../../../host/node/serial/readline-splitter.ts';
import { SerialConnector } from '../../../host/node/serial/serial-connector.ts';

const UNO = { path: '/dev/ttyACM0', vendorId: '2341', productId: '0043', serialNumber: 'A1' };
const CLONE = { path: '/dev/ttyUSB0', vendorId: '1a86', productId: '7523' };
const PRINTER = { ...CLONE, path: '/dev/ttyUSB1' };
const MODEM = { path: '/dev/ttyUSB5', vendorId: '12d1', productId: '1001', manufacturer: 'Huawei' };
const BUILT_IN = { path: '/dev/ttyS0' };

/** A computer with these ports, which like a real one locks a port while it is open. */
function computer(ports, options = {}, platform = 'linux') {
  const locked = new Set();
  const system = {
    platform,
    ports,
    unlisted: [],
    opened: [],
    list: async () => system.ports,
    resolve: (path) =>
      [...system.ports.map((port) => port.path.replace('tty.', 'cu.')), ...system.unlisted].find(
        (each) => each === path,
      ),
    async open(path) {
      if (!system.resolve(path)) throw new Error(`Error: No such file or directory, cannot open`);
      if (locked.has(path)) throw new Error('Error Resource unavailable Cannot lock port');
      locked.add(path);
      system.opened.push(path);
      return { path, close: async () => void locked.delete(path) };
    },
  };
  const clock = new ManualClock();
  const connector = new SerialConnector({ ...options, system, clock });
  const open = async () => (await connector.open(115_200)).path;
  const connect = async () => {
    const path = await open();
    connector.confirm();
    await new Promise(setImmediate);
    return path;
  };
  /** Tries as a driver does, and gives the seconds at which a port was opened. */
  const search = async (ms, afterOpening = () => {}) => {
    const times = [];
    for (const end = clock.now() + ms; clock.now() < end; clock.advance(250)) {
      if (!(await open().catch(() => false))) continue;
      times.push(clock.now() / 1000);
      afterOpening();
    }
    return times;
  };
  return { system, connector, clock, open, connect, search };
}

describe('with no port named', () => {
  test('the single likely port is opened, and remembered once it answers', async () => {
    const remember = vi.fn();
    const { connect } = computer([BUILT_IN, MODEM, { ...UNO, manufacturer: 'x' }], { remember });
    expect(await connect()).toBe(UNO.path);
    expect(remember.mock.calls).toEqual([[UNO]]);
  });

  test('the remembered board is picked out of several, even under a new path', async () => {
    const { open } = computer([CLONE, { ...UNO, path: '/dev/ttyACM3' }], { remembered: UNO });
    expect(await open()).toBe('/dev/ttyACM3');
  });

  test('of twins with no serial number, the one at the remembered path is opened', async () => {
    expect(await computer([PRINTER, CLONE], { remembered: CLONE }).open()).toBe(CLONE.path);
  });

  test('two likely ports are listed in the failure, and neither is opened', async () => {
    const { system, open } = computer([BUILT_IN, UNO, CLONE]);
    await expect(open()).rejects.toFailWith(
      'Cannot tell which port is the board: /dev/ttyACM0 (Arduino, USB 2341:0043), /dev/ttyUSB0 (CH340 adapter, USB 1a86:7523). Pass --port PATH.',
    );
    expect(system.opened).toEqual([]);
  });

  test('an unlikely port is not opened unasked, even if it is the only one', async () => {
    await expect(computer([MODEM]).open()).rejects.toFailWith(/Huawei.*--port/);
  });

  test('a person is asked once, and their choice is retried', async () => {
    const ask = vi.fn(async (candidates) => candidates[1].path);
    const { open } = computer([UNO, CLONE], { ask });
    expect([await open(), await open(), await open()]).toEqual(Array(3).fill(CLONE.path));
    expect(ask).toHaveBeenCalledTimes(1);
  });

  test('a person who chose nothing is not asked again', async () => {
    const ask = vi.fn(async () => undefined);
    const { open } = computer([UNO, CLONE], { ask });
    await expect(open()).rejects.toFailWith('--port');
    await expect(open()).rejects.toFailWith('--port');
    expect(ask).toHaveBeenCalledTimes(1);
  });

  test('with only built-in ports, nobody is asked and a board plugged in later is found', async () => {
    const ask = vi.fn();
    const { system, open } = computer([BUILT_IN], { ask });
    await expect(open()).rejects.toFailWith('No board found');
    system.ports = [BUILT_IN, UNO];
    expect(await open()).toBe(UNO.path);
    expect(ask).not.toHaveBeenCalled();
  });

  test.each([
    ['a guess', undefined],
    ['a remembered port', UNO],
  ])(
    '%s that does not answer is left alone, but opened at once if it is plugged in anew',
    async (_, remembered) => {
      const { system, open } = computer([UNO], { remembered });
      await open();
      await expect(open()).rejects.toFailWith(/did not answer.*firmware/);
      await expect(open()).rejects.toFailWith('did not answer');
      expect(system.opened).toHaveLength(1);
      system.ports = [];
      await expect(open()).rejects.toFailWith('No board found');
      system.ports = [UNO];
      expect(await open()).toBe(UNO.path);
    },
  );

  test('a board that has answered is reopened as often as it takes', async () => {
    const { open, connect } = computer([CLONE]);
    await connect();
    expect([await open(), await open()]).toEqual([CLONE.path, CLONE.path]);
  });

  test('an unplugged board is found under another path, and its twin is never opened', async () => {
    const ask = vi.fn();
    const { system, open, connect } = computer([CLONE, PRINTER], { remembered: CLONE, ask });
    await connect();
    system.ports = [PRINTER];
    await expect(open()).rejects.toFailWith('no longer at /dev/ttyUSB0');
    system.ports = [PRINTER, { ...CLONE, path: '/dev/ttyUSB2' }];
    await open();
    expect(system.opened).toEqual([CLONE.path, '/dev/ttyUSB2']);
    expect(ask).not.toHaveBeenCalled();
  });

  test("a twin that takes the board's path is not opened again at once", async () => {
    const { system, open, connect } = computer([CLONE]);
    await connect();
    system.ports = [];
    await expect(open()).rejects.toThrow();
    system.ports = [CLONE];
    await open();
    await expect(open()).rejects.toFailWith('left alone');
  });

  test('a CH340 that appears and vanishes is blamed on brltty', async () => {
    const { system, open } = computer([CLONE]);
    await open();
    system.ports = [];
    await expect(open()).rejects.toFailWith('remove the brltty package');
  });

  test('on macOS the cu side of a listed tty is opened', async () => {
    const { open } = computer([{ ...UNO, path: '/dev/tty.usbmodem1' }], {}, 'darwin');
    expect(await open()).toBe('/dev/cu.usbmodem1');
  });

  test("Windows's capital letters do not hide a likely port", async () => {
    const { open } = computer([{ ...CLONE, path: 'COM4', vendorId: '1A86' }], {}, 'win32');
    expect(await open()).toBe('COM4');
  });

  test('a remembered port that no listing shows is opened', async () => {
    const { system, open } = computer([], { remembered: { path: '/tmp/board' } });
    system.unlisted = ['/tmp/board'];
    expect(await open()).toBe('/tmp/board');
  });
});

describe('a port that stays silent', () => {
  test.each([UNO, CLONE])(
    'is tried ever more seldom if it is the remembered $path',
    async (port) => {
      const { search } = computer([port], { remembered: port });
      expect(await search(200_000)).toEqual([0, 5, 15, 35, 75, 135, 195]);
    },
  );

  test('is tried again if the board had answered before it was replugged', async () => {
    const { system, connect, search } = computer([CLONE]);
    await connect();
    system.ports = [];
    await search(1000);
    system.ports = [CLONE];
    expect(await search(10_000)).toEqual([1, 6]);
  });

  test('is never tried again if it was a guess', async () => {
    expect(await computer([CLONE]).search(200_000)).toEqual([0]);
  });
});

test("a device at the remembered port is left alone once it has twice spoken another firmware's words", async () => {
  const { system, connector, clock } = computer([CLONE], { remembered: CLONE });
  const { open } = system;
  const received = { subscribe: (listener) => listener(Buffer.from('start\necho: Marlin\n')) };
  system.open = async (path) => ({
    ...(await open(path)),
    received,
    lost: new Emitter(),
    write() {},
  });
  const board = new SerialBoard({
    connector,
    clock,
    wiring: DEFAULT_WIRING,
    splitLines: readlineSplitter,
  });
  board.start();
  await clock.until(() => board.connection.problem?.code === 'port-left-alone', 60_000);
  await clock.run(120_000);
  expect(system.opened).toHaveLength(2);
  await board.stop();
});

test('a long search seldom lists the ports, yet finds a board as soon as udev has described it', async () => {
  const { system, search } = computer([BUILT_IN]);
  let stamp = 'before';
  system.plugStamp = () => stamp;
  await search(60_000);
  const list = vi.spyOn(system, 'list');
  await search(60_000);
  expect(list).toHaveBeenCalledTimes(6);

  stamp = 'after';
  system.ports = [BUILT_IN, { path: UNO.path }];
  await search(500);
  system.ports = [BUILT_IN, UNO];
  expect(await search(1000)).toEqual([120.5]);
});

describe('where ports cannot be listed', () => {
  const list = () => Promise.reject(new Error('spawn udevadm ENOENT'));

  test('the failure says to name one', async () => {
    const { system, open } = computer([UNO]);
    system.list = list;
    await expect(open()).rejects.toFailWith(/udevadm.*--port/);
  });

  test.each([{ path: UNO.path }, { remembered: UNO }])('%j still connects', async (options) => {
    const remember = vi.fn();
    const { system, connect } = computer([UNO], { ...options, remember });
    system.list = list;
    expect(await connect()).toBe(UNO.path);
    expect(remember).toHaveBeenCalledWith(expect.objectContaining({ path: UNO.path }));
  });
});

describe('a named port', () => {
  test('is closed before each retry, so that it is not locked against it', async () => {
    const { open } = computer([UNO, CLONE], { path: CLONE.path, remembered: UNO });
    expect([await open(), await open()]).toEqual([CLONE.path, CLONE.path]);
  });

  test('is not replaced by another when it is missing', async () => {
    const { system, open } = computer([UNO], { path: '/dev/ttyUSB0', remembered: UNO });
    await expect(open()).rejects.toFailWith(/no such port.*brltty/);
    expect(system.opened).toEqual([]);
  });

  test('is followed to another path once its board has answered', async () => {
    const { system, open, connect } = computer([UNO], { path: UNO.path });
    await connect();
    system.ports = [CLONE, { ...UNO, path: '/dev/ttyACM1' }];
    expect(await open()).toBe('/dev/ttyACM1');
  });

  test.each([
    ['Error: Permission denied, cannot open /dev/x', /permission denied.*dialout.*log in again/],
    ['Error Resource temporarily unavailable Cannot lock port', /another program.*Arduino IDE/],
    ['Error: Device or resource busy, cannot open /dev/x', /another program/],
    ['Opening COM3: Access denied', /another program/],
    ['Opening COM3: File not found', /no such port/],
    ['Open (SetCommState): Unknown error code 31', /CH340 clone.*3\.8.*install version 3\.5/],
    ['Error: Input/output error, cannot open /dev/x', /: Input\/output error.*Check --port/],
  ])('turns "%s" into a cause and a cure', async (words, message) => {
    const { system, open } = computer([], { path: '/dev/x' });
    system.open = () => Promise.reject(new Error(words));
    await expect(open()).rejects.toFailWith(message);
  });
});
