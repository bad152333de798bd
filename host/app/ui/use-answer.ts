import { useEffect, useState } from 'preact/hooks';
import { reasonOf } from '../../base/errors.ts';
import type { Phrase } from '../../base/phrase.ts';
import { useHost } from '../link/context.ts';
import { useObservable } from '../observable.ts';

/** Asks the host when `key` changes, and again after a reconnection. */
export function useAnswer<T>(
  question: () => Promise<T>,
  key: unknown,
): { value?: T; problem?: Phrase } {
  const [answer, setAnswer] = useState<{ value?: T; problem?: Phrase }>({});
  const connected = useObservable(useHost().online);
  useEffect(() => {
    if (!connected) return undefined;
    let wanted = true;
    question().then(
      (value) => wanted && setAnswer({ value }),
      (error) => wanted && setAnswer({ problem: reasonOf(error) }),
    );
    return () => {
      wanted = false;
    };
  }, [key, connected]);
  return answer;
}
