import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { t } from '../app/language.ts';
import { Button } from '../app/ui/fields.tsx';
import { LanguagePicker } from '../app/ui/language-picker.tsx';
import { hostWorker } from './worker-client.ts';
import './stopped.css';

/** Covers a page whose host has stopped, since nothing on it is true any more. */
export function Stopped(): JSX.Element {
  const superseded = hostWorker.storage.value === 'superseded';
  const broken = hostWorker.broken.value;
  const dialog = useRef<HTMLDialogElement>(null);
  const cover = (): void => void ((superseded || broken) && dialog.current?.showModal());
  useEffect(cover, [superseded, broken]);
  return (
    <dialog class="stopped" ref={dialog} aria-labelledby="stopped" onClose={cover}>
      {(superseded || broken) && (
        <div>
          <p id="stopped">{t(superseded ? 'tab-superseded' : 'host-cannot-start')}</p>
          <Button
            label={t(superseded ? 'play-in-this-tab' : 'try-starting-again')}
            primary
            onClick={() => location.reload()}
          />
          <LanguagePicker />
        </div>
      )}
    </dialog>
  );
}
