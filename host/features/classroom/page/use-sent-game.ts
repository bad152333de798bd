import { useEffect } from 'preact/hooks';
import { useHost } from '../../../app/link/context.ts';

/** Calls `action` when a game from the teacher starts at this table. */
export function useSentGame(action: () => void): void {
  const { view } = useHost();
  useEffect(() => {
    let last = view.value?.state.inClass;
    return view.changes.subscribe((live) => {
      const now = live?.state.inClass;
      if (last && now?.obeyed !== last.obeyed) action();
      last = now;
    });
  }, [view]);
}
