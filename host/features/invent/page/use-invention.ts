import { useSignal } from '@preact/signals';
import { useEffect, useRef } from 'preact/hooks';
import { host } from '../../../app/link/host.ts';
import type { Invention } from '../invention.ts';

/**
 * The host's invention, undefined until the host has said, and a way to change it. This page's own
 * changes are shown at once.
 */
export function useInvention(): [Invention | undefined, (changes: Invention) => void] {
  const shown = useSignal<Invention>();
  /** Changes that the host has yet to confirm. They are sent again after an outage. */
  const unsent = useRef<Invention>({});
  const change = (changes: Invention): void => {
    shown.value = { ...shown.value, ...changes };
    const sent = { ...unsent.current, ...changes };
    unsent.current = sent;
    host.ask('invent.change', { changes: sent }).then(
      () => {
        if (unsent.current === sent) unsent.current = {};
      },
      () => {},
    );
  };
  const fetch = (): void => {
    host.ask('invent.invention', {}).then(
      (kept) => (shown.value = { ...kept, ...unsent.current }),
      () => {},
    );
  };
  const catchUp = (): void => (Object.keys(unsent.current).length > 0 ? change({}) : fetch());
  // Now, and each time that the host greets the page.
  useEffect(() => host.abilities.subscribe(catchUp), []);
  useEffect(() => host.changes.subscribe((name) => name === 'invent.invention' && fetch()), []);
  return [shown.value, change];
}
