import { useEffect, useState } from 'preact/hooks';
import { recall, remember } from '../../../../app/remembered.ts';

const KEY = 'join-code-away';

/**
 * Whether the join code is in sight, and a way to change that. Once put away it stays away, also after
 * a reload, until pupils have to scan again: on another day, for another `occasion`, or at an empty wall.
 */
export function useCodeInSight(
  occasion: string | undefined,
  wallIsEmpty: boolean,
): [boolean, (inSight: boolean) => void] {
  const [awayFor, setAwayFor] = useState(() => recall(KEY));
  const now = `${new Date().toDateString()} ${occasion}`;
  const setInSight = (inSight: boolean): void => {
    const next = inSight ? '' : now;
    setAwayFor(next);
    remember(KEY, next);
  };
  const inSight = occasion !== undefined && (wallIsEmpty || awayFor !== now);
  useEffect(() => {
    if (inSight) setInSight(true);
  }, [inSight]);
  return [inSight, setInSight];
}
