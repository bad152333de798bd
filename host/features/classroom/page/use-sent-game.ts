import { useEffect } from 'preact/hooks';
import { host } from '../../../app/link/host.ts';

/** Calls `action` when a game from the teacher starts at this table, a tournament's included. */
export function useSentGame(action: () => void): void {
  useEffect(() => {
    let last = host.view.value?.state.inClass;
    return host.view.subscribe((live) => {
      const now = live?.state.inClass;
      const isPaired = now?.pairing && now.pairing !== last?.pairing;
      if (last && (now?.obeyed !== last.obeyed || isPaired)) action();
      last = now;
    });
  }, []);
}
