import { useEffect } from 'preact/hooks';
import { host } from '../../../app/link/host.ts';

/** Calls `action` when a game from the teacher starts at this table. */
export function useSentGame(action: () => void): void {
  useEffect(() => {
    let last = host.view.value?.state.inClass;
    return host.view.subscribe((live) => {
      const now = live?.state.inClass;
      if (last && now?.obeyed !== last.obeyed) action();
      last = now;
    });
  }, []);
}
