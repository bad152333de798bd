import { useEffect, useMemo } from 'preact/hooks';
import { host } from '../../../app/link/host.ts';
import { Observable, useObservable } from '../../../app/observable.ts';
import type { Cancel } from '../../../base/clock.ts';
import type { Invention } from '../invention.ts';

/** The host's invention, with this page's own changes shown at once. */
class SharedInvention {
  readonly shown = new Observable<Invention | undefined>(undefined);
  /** Changes that the host has yet to confirm. They are sent again after an outage. */
  #unsent: Invention = {};

  follow(): Cancel {
    const { online, changes } = host;
    const subscriptions = [
      online.changes.subscribe((back) => back && this.#catchUp()),
      changes.subscribe((request) => request === 'invent.invention' && this.#fetch()),
    ];
    this.#fetch();
    return () => {
      for (const cancel of subscriptions) cancel();
    };
  }

  change(changes: Invention): void {
    this.shown.set({ ...this.shown.value, ...changes });
    const sent = { ...this.#unsent, ...changes };
    this.#unsent = sent;
    host.ask('invent.change', { changes: sent }).then(
      () => {
        if (this.#unsent === sent) this.#unsent = {};
      },
      () => {},
    );
  }

  #catchUp(): void {
    if (Object.keys(this.#unsent).length > 0) this.change({});
    else this.#fetch();
  }

  #fetch(): void {
    host.ask('invent.invention', {}).then(
      (kept) => this.shown.set({ ...kept, ...this.#unsent }),
      () => {},
    );
  }
}

/** What is being invented, undefined until the host has said, and a way to change it. */
export function useInvention(): [Invention | undefined, (changes: Invention) => void] {
  const shared = useMemo(() => new SharedInvention(), []);
  useEffect(() => shared.follow(), [shared]);
  return [useObservable(shared.shown), (changes) => shared.change(changes)];
}
