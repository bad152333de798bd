import { existsSync, realpathSync } from 'node:fs';
import type { SerialPort } from 'serialport';
import type { ControlledPort } from '../../board/port.ts';
import type { ListedPort } from './identity.ts';
import { cannotSetBaudRate } from './problems.ts';
import { streamAsPort } from './stream-port.ts';

/** The computer's serial ports. `list` and `open` reject with the system's own words. */
export interface SerialSystem {
  readonly platform: NodeJS.Platform;
  list(): Promise<readonly ListedPort[]>;
  open(path: string, baudRate: number): Promise<ControlledPort>;
  /** Where the path leads, through any links. Undefined if nothing is there. */
  resolve(path: string): string | undefined;
}

/** A driver can block while it drains a port whose device has gone. */
const CLOSE_PATIENCE_MS = 1000;

/** serialport holds native code, so it is loaded only once a real port is wanted. */
export const nodeSerialSystem: SerialSystem = {
  platform: process.platform,
  async list() {
    const { SerialPort } = await import('serialport');
    return SerialPort.list();
  },
  async open(path, baudRate) {
    const { SerialPort } = await import('serialport');
    // DTR is left to the system, which raises it on opening: setting it fails on a pseudo-terminal.
    return openPort(new SerialPort({ path, baudRate, autoOpen: false }));
  },
  resolve: (path) => (existsSync(path) ? realpathSync(path) : undefined),
};

/** Opens a serialport stream and gives it the manners that `Port` promises. */
export async function openPort(stream: SerialPort): Promise<ControlledPort> {
  const bytes = streamAsPort(stream);
  await new Promise<void>((resolve, reject) => {
    stream.open((error) => (error ? reject(error) : resolve()));
  });
  let closed: Promise<void> | undefined;
  return {
    ...bytes,
    path: stream.path,
    close: () => (closed ??= release(stream)),
    setControlLines: (raised) =>
      new Promise((resolve) =>
        stream.set({ dtr: raised, rts: raised }, (error) => resolve(!error)),
      ),
    setBaudRate: (baudRate) =>
      new Promise((resolve, reject) => {
        stream.update({ baudRate }, (error) =>
          error ? reject(cannotSetBaudRate(stream.path, baudRate, error)) : resolve(),
        );
      }),
  };
}

/** Closing is also what ends serialport's read loop, which spins once the device is gone. */
function release(stream: SerialPort): Promise<void> {
  return new Promise((resolve) => {
    const patience = setTimeout(resolve, CLOSE_PATIENCE_MS);
    const done = (): void => {
      clearTimeout(patience);
      resolve();
    };
    if (stream.isOpen) stream.close(done);
    else if (stream.closing) stream.once('close', done);
    else done();
  });
}
