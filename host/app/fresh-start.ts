import { signal } from '@preact/signals';
import { go, route } from './route.ts';

/** Counts the times that the page has passed to other people. Whatever it kept for the last ones goes. */
export const freshStarts = signal(0);

export function startFresh(): void {
  go();
  // The address is heard of only later, and the page that was open must not be drawn again.
  route.value = [''];
  freshStarts.value++;
}
