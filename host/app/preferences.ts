import { type ReadonlySignal, signal } from '@preact/signals';
import { remembered } from './remembered.ts';

export const boardDirection = remembered('lie', ['auto', 'across', 'longways']);
/** Turns the far player's numbers round, for a tablet that lies between two people. */
export const faceBoth = remembered('face-both', ['off', 'on']);

export const upright = mediaQuery('(max-aspect-ratio: 3/4)');
export const wide = mediaQuery('(orientation: landscape) and (min-width: 560px)');
export const low = mediaQuery('(max-height: 520px)');
export const reducedMotion = mediaQuery('(prefers-reduced-motion: reduce)');
/** Until this person has chosen, it depends on the table. */
export const sound = remembered('sound', ['auto', 'on', 'off']);
export const speech = remembered('speech', ['off', 'on']);
export const workbench = remembered('workbench', ['off', 'on']);

function mediaQuery(query: string): ReadonlySignal<boolean> {
  const media = matchMedia(query);
  const matches = signal(media.matches);
  media.addEventListener('change', () => (matches.value = media.matches));
  return matches;
}
