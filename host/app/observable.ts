import { useEffect, useReducer } from 'preact/hooks';
import { Signal } from '../base/signal.ts';

/** A value that components can follow with `useObservable`. */
export class Observable<T> {
  readonly changes = new Signal<T>();
  #value: T;

  constructor(value: T) {
    this.#value = value;
  }

  get value(): T {
    return this.#value;
  }

  set(value: T): void {
    this.#value = value;
    this.changes.emit(value);
  }
}

export function useObservable<T>(observable: Observable<T>): T {
  const [, redraw] = useReducer<number, unknown>((count) => count + 1, 0);
  const { value } = observable;
  useEffect(() => {
    if (observable.value !== value) redraw(undefined);
    return observable.changes.subscribe(redraw);
  }, [observable]);
  return value;
}

/** A choice that this browser remembers, if it can. The first is the default. */
export function remembered<const T extends string>(
  name: string,
  choices: readonly [T, ...T[]],
): Observable<T> {
  const chosen = new Observable<T>(choices.find((choice) => choice === recall(name)) ?? choices[0]);
  chosen.changes.subscribe((value) => remember(name, value));
  return chosen;
}

const PREFIX = 'sowlight.1.';

export function recall(name: string): string | null {
  try {
    return localStorage.getItem(PREFIX + name);
  } catch {
    return null;
  }
}

export function remember(name: string, value: string): void {
  try {
    localStorage.setItem(PREFIX + name, value);
  } catch {
    // Private browsing may refuse. The choice then lasts as long as the page.
  }
}

export function mediaQuery(query: string): Observable<boolean> {
  const media = matchMedia(query);
  const matches = new Observable(media.matches);
  media.addEventListener('change', () => matches.set(media.matches));
  return matches;
}
