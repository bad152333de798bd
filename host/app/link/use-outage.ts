import { type Phrase, phrase } from '../../base/phrase.ts';
import { useObservable } from '../observable.ts';
import { useHost } from './context.ts';

/** What to say while the host is out of reach. */
export function useOutage(): Phrase | undefined {
  return useObservable(useHost().online) ? undefined : phrase('host-retrying');
}
