import { createServer, type Socket } from 'node:net';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import { onTestFinished } from 'vitest';
import type { Connector } from '../../../host/board/port.ts';
import { ManualClock } from '../../../host/node/manual-clock.ts';
import { offerOnPty } from '../../../host/node/pty.ts';
import { tempFolder } from './cli.ts';

const STEP_MS = 2;
/** What a host wrote just before its port closed never arrives, so the wait for bytes has an end. */
const LONGEST_TRANSIT_MS = 2000;

/**
 * One emulated time for this process and for each `sowlight` that is started with `env`. It takes
 * a step only when all have taken the last, so a stall of any one holds up the rest, and no limit
 * of the link runs out. It is never faster than real time.
 */
export function sharedTime() {
  const clock = new ManualClock();
  const followers = new Map<Socket, AsyncIterator<string>>();
  const path = join(tempFolder(), 'time');
  const server = createServer((socket) => {
    const lines = createInterface(socket);
    // A follower that is killed resets its socket.
    lines.on('error', () => {});
    socket.on('error', () => {}).on('close', () => lines.close());
    followers.set(socket, lines[Symbol.asyncIterator]());
  }).listen(path);
  /** Bytes that hosts have written to their ports, and that have not reached a board. */
  let inTransit = 0;
  let running = true;

  async function lead([socket, lines]) {
    socket.write(`${clock.now() + STEP_MS}\n`);
    const { done, value } = await lines.next().catch(() => ({ done: true }));
    if (done) followers.delete(socket);
    else inTransit += Number(value);
  }

  async function run() {
    while (running) {
      await Promise.all([...[...followers].map(lead), clock.run(STEP_MS), sleep(STEP_MS)]);
      for (let ms = 0; running && inTransit > 0 && ms < LONGEST_TRANSIT_MS; ms++) await sleep(1);
      inTransit = Math.min(inTransit, 0);
    }
  }

  const ran = run();
  onTestFinished(async () => {
    running = false;
    server.close();
    for (const socket of followers.keys()) socket.destroy();
    await ran;
  });

  return {
    clock,
    env: {
      NODE_OPTIONS: `--import ${new URL('follow-time.js', import.meta.url)}`,
      SHARED_TIME: path,
    },
    /** As `offerOnPty`, until the test ends. Time also waits for socat. */
    async offer(connector: Connector, at: string) {
      const open = async (baudRate: number) => {
        const port = await connector.open(baudRate);
        const write = (bytes: Uint8Array) => {
          inTransit -= bytes.length;
          port.write(bytes);
        };
        return { ...port, write };
      };
      const offer = await offerOnPty({ open }, at);
      onTestFinished(() => offer.close());
      return offer;
    },
  };
}
