import { createServer } from 'node:net';
import type { EmbeddedBroker } from '../../context/platform.ts';
import { listen, ownAddresses } from '../listen.ts';
import { createBroker } from './broker.ts';

const MAX_CLIENTS = 500;

/** A broker in this process, with no passwords, on `port` or the next that is free. */
export async function startBroker({
  lan,
  port,
}: {
  lan: boolean;
  port: number;
}): Promise<EmbeddedBroker> {
  const broker = await createBroker();
  const server = createServer({ noDelay: true }, broker.accept);
  server.maxConnections = MAX_CLIENTS;
  const close = async (): Promise<void> => {
    server.close();
    await broker.close();
  };
  try {
    const taken = await listen(server, port, { lan, orNext: true });
    const [best, ...others] = ownAddresses(lan);
    const urlAt = (address: string): string => `mqtt://${address}:${taken}`;
    return {
      localUrl: urlAt('127.0.0.1'),
      url: urlAt(best),
      otherUrls: others.map(urlAt),
      accept: broker.accept,
      close,
    };
  } catch (error) {
    await close();
    throw error;
  }
}
