import { existsSync, realpathSync, statSync } from 'node:fs';
import type { Duplex } from 'node:stream';
import type { SerialPort } from 'serialport';
import { Emitter } from '../../base/emitter.ts';
import type { ControlledPort, Port } from '../../board/port.ts';
import type { ListedPort } from './identity.ts';
import { cannotSetBaudRate } from './problems.ts';

/** The computer's serial ports. `list` and `open` reject with the system's own words. */
export interface SerialSystem {
  readonly platform: NodeJS.Platform;
  list(): Promise<readonly ListedPort[]>;
  /** Changes when a device comes or goes. Undefined where listing costs too little to need it. */
  plugStamp?(): string | undefined;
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
  plugStamp: () => (process.platform === 'linux' ? String(statSync('/dev').mtimeMs) : undefined),
  async open(path, baudRate) {
    const { SerialPort } = await import('serialport');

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
  // Opening has raised the lines already, so a port that will not set them loses only the latency.
  await setLines(stream, true);
  let closed: Promise<void> | undefined;
  return {
    ...bytes,
    path: stream.path,
    close: () => (closed ??= release(stream)),
    setControlLines: (raised) => setLines(stream, raised),
    setBaudRate: (baudRate) =>
      new Promise((resolve, reject) => {
        stream.update({ baudRate }, (error) =>
          error ? reject(cannotSetBaudRate(stream.path, baudRate, error)) : resolve(),
        );
      }),
  };
}

/**
 * `lowLatency` cuts an FTDI adapter's 16 ms timer to 1 ms. On Linux a `set` without it switches it
 * off, and a driver that refuses it causes no error; other systems ignore it. The lines themselves are
 * refused by a pseudo-terminal, and on Linux by a CH343.
 */
function setLines(stream: SerialPort, raised: boolean): Promise<boolean> {
  const flags = { dtr: raised, rts: raised, lowLatency: true };
  return new Promise((resolve) => stream.set(flags, (error) => resolve(!error)));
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

/** A stream as the bytes of a `Port`. Nothing is read from it until someone listens. */
export function streamAsPort(stream: Duplex): Pick<Port, 'received' | 'lost' | 'write'> {
  const lost = new Emitter();
  // These stay for the life of the stream: an error with no listener would end the process.
  for (const event of ['error', 'end', 'close']) stream.on(event, () => lost.emit());
  return {
    received: {
      subscribe(listener) {
        stream.on('data', listener);
        return () => void stream.off('data', listener);
      },
    },
    lost,
    write: (bytes, written) => void stream.write(bytes, written),
  };
}
