// The page's side of the service worker.

import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { t } from '../../app/language.ts';
import { Button } from '../../app/ui/fields.tsx';
import { hostWorker } from '../worker-client.ts';

/** An installed app may stay open for weeks, and a browser looks for a new version only as it loads. */
const LOOK_EVERY_MS = 3_600_000;

/** The worker of a newer version, which has all of its files. */
const update = signal<ServiceWorker>();

/** Does nothing where the page is alone: in a file, on plain HTTP, or with no worker beside it. */
export async function workOffline(): Promise<void> {
  if (!location.protocol.startsWith('http')) return;
  const registration = await register().catch(() => undefined);
  if (!registration) return;
  // Named only now, so that a page that is alone does not ask for it.
  document.head.append(
    Object.assign(document.createElement('link'), {
      rel: 'manifest',
      href: 'manifest.webmanifest',
    }),
  );
  const offer = (): void => {
    if (registration.active && registration.waiting) update.value = registration.waiting;
  };
  const follow = (): void => registration.installing?.addEventListener('statechange', offer);
  registration.addEventListener('updatefound', follow);
  follow();
  offer();
  // Out of reach or broken, the copy that is here stays.
  const look = (): void => void (navigator.onLine && registration.update().catch(() => {}));
  setInterval(look, LOOK_EVERY_MS);
  addEventListener('online', look);
}

/** Rejects in a browser that has no service workers or allows none. */
async function register(): Promise<ServiceWorkerRegistration | undefined> {
  const { serviceWorker } = navigator;
  const known = await serviceWorker.getRegistration();
  if (known?.active && known.scope === new URL('.', location.href).href) return known;
  if (!(await hasServiceWorkerFiles())) return undefined;
  return serviceWorker.register('service-worker.js', { updateViaCache: 'none' });
}

/** A missing service worker is an error in the console, and so is a failed fetch. A missing worker is none. */
function hasServiceWorkerFiles(): Promise<boolean> {
  return new Promise((resolve) => {
    const probe = new Worker('probe.js');
    probe.onmessage = () => resolve(true);
    probe.onerror = () => resolve(false);
  });
}

function switchTo(worker: ServiceWorker): void {
  // Another tab may have switched already.
  if (worker.state !== 'installed') location.reload();
  worker.addEventListener('statechange', () => location.reload(), { once: true });
  worker.postMessage('take-over');
}

export function UpdateOffer(): JSX.Element | null {
  const worker = update.value;
  const mode = hostWorker.mode.value;
  const storage = hostWorker.storage.value;
  // A reload would cut a flash short, or lose games that are in memory alone.
  const isSafe = mode?.type === 'play' && (storage === 'saving' || storage === 'newer');
  if (!worker || !isSafe) return null;
  return (
    <div class="notice">
      <p role="status">{t(storage === 'newer' ? 'update-ready-unsaved' : 'update-ready')}</p>
      <Button label={t('update-now')} onClick={() => switchTo(worker)} />
      <Button label={t('update-later')} onClick={() => (update.value = undefined)} />
    </div>
  );
}
