import { expect, test, vi } from 'vitest';
import { ChosenPort } from '../../../host/browser/serial/chosen-port.ts';
import { PortServer } from '../../../host/browser/serial/port-server.ts';
import { WebSerialConnector } from '../../../host/browser/serial/web-serial-connector.ts';
import { ManualClock } from '../../../host/library/sim.ts';
import { FakeSerialPort, fakeSerial, portMemory } from '../../support/site/fake-serial.ts';
import { linesPair } from '../../support/site/lines.ts';

const until = (check) => vi.waitFor(check, { interval: 1, timeout: 60_000 });

async function bench(gate = (action) => action()) {
  const device = new FakeSerialPort();
  const serial = fakeSerial(device);
  const chosen = new ChosenPort(serial, portMemory());
  await chosen.choose();
  const { page, worker } = linesPair();
  const clock = new ManualClock();
  const server = new PortServer(chosen, page);
  const connector = new WebSerialConnector(worker, clock, gate);
  async function open(rate = 115_200) {
    const port = await connector.open(rate);
    const heard = { bytes: [], lost: false };
    port.received.subscribe((bytes) => heard.bytes.push(...bytes));
    port.lost.subscribe(() => Object.assign(heard, { lost: true }));
    return { port, heard };
  }
  async function close(port) {
    const closed = port.close();
    await clock.run(20);
    await closed;
  }
  return { device, serial, chosen, server, connector, clock, open, close };
}

test('bytes pass both ways, and closing frees the port', async () => {
  const { device, connector, open, close } = await bench();
  const { port, heard } = await open();
  expect([port.path, await connector.usbId()]).toEqual(['USB 2341:0043', '2341:0043']);
  expect(device.options.bufferSize).toBeGreaterThan(4096);
  device.written.subscribe((bytes) => device.send(...bytes.toReversed()));
  await new Promise((resolve) => port.write(Uint8Array.of(1, 2, 3), resolve));
  await until(() => expect(heard.bytes).toEqual([3, 2, 1]));
  await close(port);
  await port.close();
  expect(device.log).toEqual(['open 115200', 'close']);
  expect(heard.lost).toBe(false);
});

test('nothing reaches the board before the gate lets it', async () => {
  let held: (() => void)[] | undefined;
  const { device, open } = await bench((action) => (held ? held.push(action) : action()));
  const { port, heard } = await open();
  const written = [];
  device.written.subscribe((bytes) => written.push(...bytes));
  held = [];
  port.write(Uint8Array.of(1));
  port.write(Uint8Array.of(2));
  device.send(9);
  await until(() => expect(heard.bytes).toEqual([9]));
  expect(written).toEqual([]);
  for (const action of held) action();
  await until(() => expect(written).toEqual([1, 2]));
});

test('the reset pulse moves both lines, and a port without them says so', async () => {
  const { device, open } = await bench();
  const { port } = await open();
  expect([await port.setControlLines(false), await port.setControlLines(true)]).toEqual([
    true,
    true,
  ]);
  expect(device.log.slice(1)).toEqual(['DTR false, RTS false', 'DTR true, RTS true']);
  device.hasLines = false;
  expect(await port.setControlLines(false)).toBe(false);
});

test('only a new rate opens the port anew, and its listeners stay', async () => {
  const { device, open } = await bench();
  const { port, heard } = await open();
  await port.setBaudRate(115_200);
  await port.setBaudRate(57_600);
  expect(device.log).toEqual(['open 115200', 'close', 'open 57600']);
  device.send(7);
  await until(() => expect(heard).toEqual({ bytes: [7], lost: false }));
  device.busy = true;
  await expect(port.setBaudRate(115_200)).rejects.toFailWith('port is busy');
});

test.each(['FramingError', 'BufferOverrunError', 'ParityError', 'BreakError'])(
  'reading goes on after a %s',
  async (name) => {
    const { device, open } = await bench();
    const { heard } = await open();
    device.fail(name);
    await until(() => expect(device.readable.locked).toBe(true));
    device.send(5);
    await until(() => expect(heard).toEqual({ bytes: [5], lost: false }));
  },
);

test('a busy port says what to close, and opens once it is free', async () => {
  const { device, open } = await bench();
  device.busy = true;
  await expect(open()).rejects.toFailWith("Close the Arduino IDE's serial monitor");
  device.busy = false;
  await open();
  expect(device.log).toEqual(['open 115200']);
});

test('an unplugged port is lost, and is not called busy while it is still listed', async () => {
  const { device, serial, open, close } = await bench();
  const { port, heard } = await open();
  device.fail('NetworkError');
  await until(() => expect(heard.lost).toBe(true));
  await close(port);
  await expect(open()).rejects.toFailWith('The board is unplugged.');
  serial.granted = [new FakeSerialPort()];
  await open();
  expect(serial.granted[0].log).toEqual(['open 115200']);
});

test('a driver that hangs holds up neither closing nor the board once it is plugged in anew', async () => {
  const { device, serial, clock, open } = await bench();
  const { port } = await open();
  device.hangs = true;
  await Promise.all([port.close(), clock.run(1100)]);
  await Promise.all([expect(open()).rejects.toFailWith('does not respond'), clock.run(10_000)]);
  serial.granted = [new FakeSerialPort()];
  await open();
  expect(serial.granted[0].log).toEqual(['open 115200']);
});

test('choosing another board ends the use of the first', async () => {
  const { device, serial, chosen, open } = await bench();
  const { heard } = await open();
  serial.answer = new FakeSerialPort(0x1a86, 0x7523);
  serial.granted.push(serial.answer);
  await chosen.choose();
  await until(() => expect(heard.lost).toBe(true));
  expect((await open()).port.path).toBe('USB 1a86:7523');
  await until(() => expect(device.log).toEqual(['open 115200', 'close']));
});

test('the page lets go of the port by itself, for another tab', async () => {
  const { device, server, open } = await bench();
  await open();
  await server.release();
  expect(device.log).toEqual(['open 115200', 'close']);
});
