import firmware from 'sowlight/firmware/sowlight.hex?raw';
import type { Clock } from '../base/clock.ts';
import { Failure } from '../base/errors.ts';
import { phrase } from '../base/phrase.ts';
import type { RandomBytes } from '../base/random.ts';
import type { Hardware } from '../context/hardware.ts';
import type { Platform } from '../context/platform.ts';
import type { FolderKeeper } from './folder-keeper.ts';
import { textSplitter } from './line-splitter.ts';
import { WebBrokerSocket } from './mqtt/web-broker-socket.ts';
import { type HireThinker, WorkerAnalyzer } from './worker-analyzer.ts';

export const browserRandomBytes: RandomBytes = (count) =>
  crypto.getRandomValues(new Uint8Array(count));

interface BrowserParts extends Pick<Hardware, 'serialConnector'> {
  readonly keeper: FolderKeeper;
  readonly clock: Clock;
  readonly lightsClock: Clock;
  /** Gives a signal that is aborted once nobody is looking at the page. */
  attention(): AbortSignal;
  readonly hireThinker: HireThinker;
}

/** For a worker. */
export function browserPlatform({
  keeper,
  clock,
  lightsClock,
  attention,
  serialConnector,
  hireThinker,
}: BrowserParts): Platform {
  return {
    clock,
    random: Math.random,
    date: () => new Date(),
    randomBytes: browserRandomBytes,
    home: keeper.folder,
    storage: keeper,
    savesAtOnce: true,
    files: keeper.folder,
    hardware: {
      splitLines: textSplitter,
      serialConnector,
      firmataBoard: needsNode,
      firmware: () => firmware,
      emulatorClock: lightsClock,
      lightsClock,
    },
    brokers: {
      localUrl: needsNode,
      checkCertificate: needsNode,
      sockets: async () => (options) => new WebBrokerSocket(options, clock),
      embed: needsNode,
    },
    analyzer: () => new WorkerAnalyzer(Math.random, hireThinker, attention),
  };
}

function needsNode(): never {
  throw new Failure(phrase('needs-node-host'));
}
