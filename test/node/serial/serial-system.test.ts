import { SerialPortMock } from 'serialport';
import { afterEach, expect, test, vi } from 'vitest';
import { openPort } from '../../../host/node/serial/serial-system.ts';

afterEach(() => {
  vi.useRealTimers();
  SerialPortMock.binding.reset();
});

async function opened() {
  SerialPortMock.binding.createPort('/dev/mock');
  const stream = new SerialPortMock({ path: '/dev/mock', baudRate: 115_200, autoOpen: false });
  const port = await openPort(stream);
  return { port, binding: stream.port };
}

test('a port is closed once, however often it is asked', async () => {
  const { port, binding } = await opened();
  const close = vi.spyOn(binding, 'close');
  await Promise.all([port.close(), port.close()]);
  await port.close();
  expect(close).toHaveBeenCalledTimes(1);
  expect(binding.isOpen).toBe(false);
});

test('a failed write that nobody listens for ends in a closed port, not a crash', async () => {
  const { port, binding } = await opened();
  vi.spyOn(binding, 'write').mockRejectedValue(new Error('EIO'));
  await new Promise((resolve) => port.write(Uint8Array.of(1), resolve));
  await port.close();
  expect(binding.isOpen).toBe(false);
});

test('closing returns even if the system never finishes it', async () => {
  const { port, binding } = await opened();
  vi.useFakeTimers();
  vi.spyOn(binding, 'close').mockReturnValue(new Promise(() => {}));
  const closing = port.close();
  vi.runAllTimers();
  await expect(closing).resolves.toBeUndefined();
});
