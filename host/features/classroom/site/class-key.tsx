// How a tablet comes by its class's key: from the link, from its last visit, or by asking.

import type { JSX } from 'preact';
import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { t } from '../../../app/language.ts';
import { useAnswer } from '../../../app/link/use-answer.ts';
import { recall, remember } from '../../../app/remembered.ts';
import { Button, Form, TextField } from '../../../app/ui/fields.tsx';
import { Sheet } from '../../../app/ui/sheet.tsx';
import { servingBroker } from '../../../site/served.ts';
import { hostWorker } from '../../../site/worker-client.ts';
import { MAX_KEY_LENGTH, tidyKey, withClassKey } from '../class-key.ts';

const STORAGE_KEY = 'class-key';

function keyToTry(): string {
  return tidyKey(new URLSearchParams(location.search).get('key') ?? recall(STORAGE_KEY) ?? '');
}

export function joinClass(): void {
  const url = withClassKey(servingBroker(), keyToTry());
  hostWorker.start({ type: 'class', board: 'none', url });
}

/** Whether the link's key has given way to another. */
let hasRetried = false;

function retryWith(key: string): void {
  hasRetried = true;
  history.replaceState(null, '', `?key=${key}${location.hash}`);
  joinClass();
}

/** Asks for the key for as long as the class refuses this table's. The game goes on without. */
export function ClassKeyPrompt(): JSX.Element | null {
  const connection = useAnswer('pupil.connection', {}).value;
  const [closed, setClosed] = useState(false);
  const admitted = connection?.teacherInReach;
  // At once, so that a reload just after joining does not ask again.
  useLayoutEffect(() => {
    if (admitted) remember(STORAGE_KEY, keyToTry());
  }, [admitted]);
  // A mistyped link does not cost a tablet the key that it has. That refusal is then out of date.
  const outdated = useRef<unknown>(undefined);
  const kept = recall(STORAGE_KEY);
  const fallback = connection?.keyRefused && !hasRetried && kept !== keyToTry() && kept;
  if (fallback) outdated.current = connection;
  useLayoutEffect(() => {
    if (fallback) retryWith(fallback);
  }, [fallback]);
  if (!connection?.keyRefused || connection === outdated.current) return null;
  return (
    <>
      <div class="notice warning">
        <p role="status">{t('not-in-class')}</p>
        <Button label={t('class-key-enter')} primary onClick={() => setClosed(false)} />
      </div>
      {!closed && <KeySheet onClose={() => setClosed(true)} />}
    </>
  );
}

function KeySheet({ onClose }: { onClose(): void }): JSX.Element {
  const form = useId();
  const refused = keyToTry();
  // A key that once worked has been renewed, and is no help in typing the new one.
  const [typed, setTyped] = useState(refused === recall(STORAGE_KEY) ? '' : refused);
  const foot = <Button label={t('class-key-join')} type="submit" form={form} primary />;
  return (
    <Sheet title={t('class-key-title')} foot={foot} onClose={onClose}>
      <Form id={form} onSubmit={() => retryWith(tidyKey(typed))}>
        <p>{t('class-key-how')}</p>
        <TextField
          label={t('class-key-enter')}
          value={typed}
          maxLength={MAX_KEY_LENGTH}
          literal
          onChange={setTyped}
        />
        <p class="problem" role="alert">
          {refused && tidyKey(typed) === refused && t('class-key-wrong')}
        </p>
      </Form>
    </Sheet>
  );
}
