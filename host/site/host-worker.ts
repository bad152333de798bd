// The worker that is the host.

import '../app/polyfills.ts';
import { randomHex } from '../base/random.ts';
import { workerClock } from '../browser/clock.ts';
import { BrowserDatabase } from '../browser/database.ts';
import { FolderKeeper } from '../browser/folder-keeper.ts';
import { browserRandomBytes } from '../browser/platform.ts';
import type { ToWorker } from './messages.ts';
import { SiteHost } from './site-host.ts';

const NAME = 'sowlight';

const database = new BrowserDatabase(NAME, randomHex(browserRandomBytes, 16));
const host = FolderKeeper.open(database, workerClock, () => new Date()).then((keeper) => {
  const tabs = new BroadcastChannel(NAME);
  tabs.onmessage = () => keeper.check();
  tabs.postMessage('opened');
  return new SiteHost(keeper, workerClock, (message) =>
    postMessage(message, { transfer: message.type === 'thinker' ? [message.channel] : [] }),
  );
});

addEventListener('message', async ({ data }: MessageEvent<ToWorker>) => (await host).receive(data));
