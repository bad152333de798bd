import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { say } from '../../../app/language.ts';
import { chooserProblem } from './physical-board.ts';

/** Why the browser's list gave no board. It ends with the screen that it is on. */
export function ChooserNote(): JSX.Element {
  const reason = chooserProblem.value;
  useEffect(() => () => (chooserProblem.value = undefined), []);
  // Closing the list is no error, but an empty or a blocked list looks the same, so it gets a hint.
  const isHint = reason?.code === 'serial-refused';
  return (
    <p class={`chooser-note ${isHint ? 'faint' : 'problem'}`} role="status">
      {reason && say(reason)}
    </p>
  );
}
