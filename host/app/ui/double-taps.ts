import { useRef } from 'preact/hooks';
import { Alarm } from '../../base/clock.ts';
import { pageClock } from '../page-clock.ts';

const DOUBLE_TAP_MS = 400;

/** Gives a function that says whether a click is the second half of a double tap on the same `target`. */
export function useDoubleTaps(): (target: unknown, click: MouseEvent) => boolean {
  const last = useRef<{ target: unknown; at: number }>(undefined);
  return (target, { detail, timeStamp }) => {
    // A click that comes from the keyboard has no count, and is meant every time.
    if (detail === 0) return false;
    if (last.current?.target === target && timeStamp - (last.current?.at ?? 0) < DOUBLE_TAP_MS)
      return true;
    last.current = { target, at: timeStamp };
    return false;
  };
}

const guard = new Alarm(pageClock);
let changedAt = -Infinity;

/** A busy page may get a tap long after it was made, when the class has gone. */
function dropLateTap(click: MouseEvent): void {
  const isGuarded = (click.target as Element).closest('main, dialog');
  if (!isGuarded || click.detail === 0 || click.timeStamp >= changedAt + DOUBLE_TAP_MS) return;
  click.preventDefault();
  click.stopPropagation();
}

/** A page or a sheet has come or gone, so the second half of a double tap would land on something new. */
export function dropSecondTap(): void {
  const { classList } = document.documentElement;
  changedAt = performance.now();
  addEventListener('click', dropLateTap, { capture: true });
  classList.add('just-changed');
  guard.set(DOUBLE_TAP_MS, () => classList.remove('just-changed'));
}
