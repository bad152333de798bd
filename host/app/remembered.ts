import { type Signal, signal } from '@preact/signals';

/** A choice that this browser remembers, if it can. The first is the default. */
export function remembered<const T extends string>(
  name: string,
  choices: readonly [T, ...T[]],
): Signal<T> {
  const stored = (): T => choices.find((choice) => choice === recall(name)) ?? choices[0];
  const chosen = signal(stored());
  chosen.subscribe((value) => value !== stored() && remember(name, value));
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
