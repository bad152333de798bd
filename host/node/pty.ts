import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { readlink, symlink, unlink } from 'node:fs/promises';
import { createInterface } from 'node:readline';
import { Failure, messageOf } from '../base/errors.ts';
import type { Connector, Port } from '../board/port.ts';
import { BAUD_RATE } from '../board/wiring.ts';

export interface PtyOffer {
  /** Removes the port, as pulling the plug would. May be called any number of times. */
  close(): Promise<void>;
}

/** Linux's and macOS's names for a pseudo-terminal. */
const PTY_DEVICE = /^\/dev\/(pts\/|ttys)\d+$/;

/**
 * Makes `path` a serial port with a simulated board at its other end. socat holds the terminal open,
 * so hosts can come and go, and the board is not reset when they do.
 */
export async function offerOnPty(connector: Connector, path: string): Promise<PtyOffer> {
  // First, since the new terminal may get the very number that a stale link names.
  await removeStaleLink(path);
  const port = await connector.open(BAUD_RATE);
  // The link is made here, because socat's own `link=` deletes whatever is in its way.
  const socat = spawn('socat', ['-d', '-d', 'PTY,rawer', 'STDIO']);
  const ended = new Promise((resolve) => socat.on('close', resolve));
  const release = async (): Promise<void> => {
    // One that is stuck writing to a terminal that nobody reads may not heed a gentler signal.
    if (socat.pid !== undefined) socat.kill('SIGKILL');
    await Promise.all([ended, port.close()]);
  };

  let device: string;
  try {
    device = await deviceOf(socat);
    await link(device, path);
  } catch (error) {
    await release();
    throw error;
  }
  join(port, socat);

  let closed: Promise<void> | undefined;
  const withdraw = async (): Promise<void> => {
    if ((await targetOf(path)) === device) await unlink(path).catch(() => {});
    await release();
  };
  const close = (): Promise<void> => (closed ??= withdraw());
  port.lost.subscribe(close);
  void ended.then(close);
  return { close };
}

function join(port: Port, socat: ChildProcessWithoutNullStreams): void {
  // A broken pipe means that socat has ended, which closes the offer anyway.
  socat.stdin.on('error', () => {});
  socat.stdout.on('data', (bytes) => port.write(bytes));
  // Like a real adapter, it drops what nobody reads instead of saving it up without limit.
  port.received.subscribe((bytes) => socat.stdin.writableNeedDrain || socat.stdin.write(bytes));
}

async function deviceOf(socat: ChildProcessWithoutNullStreams): Promise<string> {
  try {
    await once(socat, 'spawn');
  } catch (error) {
    throw new Failure(
      `Cannot run socat, which makes the serial port (${messageOf(error)}). Install it with "apt install socat" or "brew install socat".`,
    );
  }
  return new Promise((resolve, reject) => {
    let device: string | undefined;
    let last = 'it ended at once';
    createInterface(socat.stderr)
      .on('line', (line) => {
        last = line;
        device ??= /PTY is (\S+)/.exec(line)?.[1];
        if (device && line.includes('starting data transfer loop')) resolve(device);
      })
      .on('close', () => {
        reject(new Failure(`socat made no pseudo-terminal: ${last}. Check that socat works.`));
      });
  });
}

async function link(device: string, path: string): Promise<void> {
  try {
    await symlink(device, path);
  } catch (error) {
    const causes: Record<string, string> = {
      EEXIST: 'something is already there',
      ENOENT: 'its folder does not exist',
      EACCES: 'permission denied',
    };
    const cause = causes[(error as NodeJS.ErrnoException).code ?? ''] ?? messageOf(error);
    throw new Failure(`Cannot offer the board at ${path}: ${cause}. Choose another path.`);
  }
}

/** A simulator that was killed leaves a link to a terminal that is gone. Nothing else is removed. */
async function removeStaleLink(path: string): Promise<void> {
  const target = await targetOf(path);
  if (target && PTY_DEVICE.test(target) && !existsSync(target)) await unlink(path).catch(() => {});
}

function targetOf(path: string): Promise<string | undefined> {
  return readlink(path).catch(() => undefined);
}
