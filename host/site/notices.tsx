import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { freshStarts } from '../app/fresh-start.ts';
import { say, t } from '../app/language.ts';
import { Button } from '../app/ui/fields.tsx';
import { type Phrase, samePhrase } from '../base/phrase.ts';
import { ExportAllButton } from '../features/games/site/index.ts';
import { hostWorker } from './worker-client.ts';
import './notices.css';

const MOST_WAITING = 10;

/** The oldest is shown, until it is dismissed. */
const waiting = signal<readonly Phrase[]>([]);
freshStarts.subscribe(() => (waiting.value = []));
hostWorker.notices.subscribe((notice) => {
  if (waiting.value.some((old) => samePhrase(old, notice))) return;
  waiting.value = [...waiting.value, notice].slice(-MOST_WAITING);
});

/** What the host has to say that is no part of the game, and a warning for as long as nothing is saved. */
export function HostNotices(): JSX.Element {
  const storage = hostWorker.storage.value;
  const [notice, ...later] = waiting.value;
  return (
    <>
      {storage !== 'saving' && storage !== 'superseded' && (
        <div class="notice warning">
          <p role="alert">{t('storage-warning', { storage })}</p>
          <ExportAllButton />
        </div>
      )}
      {notice && (
        <div class="notice">
          <p role="status">{say(notice)}</p>
          <Button label={t('close')} onClick={() => (waiting.value = later)} />
        </div>
      )}
    </>
  );
}
