import { useEffect, useLayoutEffect, useReducer, useState } from 'preact/hooks';
import { Throttle } from '../../base/budget.ts';
import { reasonOf } from '../../base/errors.ts';
import { type Phrase, phrase } from '../../base/phrase.ts';
import { pageClock } from '../page-clock.ts';
import { host } from './host.ts';
import type { FieldsOf, ReplyTo, RequestName } from './host-api.ts';

/** A host closes a page that floods it, and a whole class's results may come at once. */
const CHANGES_PER_SECOND = 3;
const CHANGES_AT_ONCE = 5;

export interface Answer<Name extends RequestName> {
  /** The latest, which stays while the next is awaited and through an outage. */
  readonly value?: ReplyTo<Name>;
  readonly problem?: Phrase;
  /** The fields and the key that it answers. */
  readonly fields?: FieldsOf<Name>;
  readonly key?: string;
}

interface AnswerOptions {
  /** Anything else that the reply depends on. */
  readonly key?: string;
  /** Nothing is asked meanwhile, and the last reply stays. */
  readonly paused?: boolean;
  progress?(share: number): void;
}

/**
 * Keeps a request's reply up to date: it asks again when the fields or the key change, when the host
 * says that the reply has, and after an outage. It is empty if this page may not use the feature.
 */
export function useAnswer<Name extends RequestName>(
  name: Name,
  fields: FieldsOf<Name>,
  { key, paused, progress }: AnswerOptions = {},
): Answer<Name> {
  const online = host.online.value;
  // One channel may close and the next open between two renders, which only the new greeting shows.
  const greeting = host.abilities.value;
  const isOffered = greeting?.features.some((feature) => name.startsWith(`${feature}.`));
  const [answer, setAnswer] = useState<Answer<Name>>({});
  const [changes, countChange] = useReducer<number, unknown>((count) => count + 1, 0);
  useLayoutEffect(() => {
    const pace = new Throttle(pageClock, CHANGES_PER_SECOND, CHANGES_AT_ONCE);
    return host.changes.subscribe((what) => what === name && pace.run(() => countChange(0)));
  }, [name]);
  useEffect(() => {
    if (!online || !isOffered || paused) return undefined;
    let wanted = true;
    host.ask(name, fields, progress).then(
      (value) => wanted && setAnswer({ value, fields, key }),
      (error) =>
        wanted && host.online.value && setAnswer({ problem: reasonOf(error), fields, key }),
    );
    return () => {
      wanted = false;
    };
  }, [name, JSON.stringify(fields), key, changes, online, greeting, paused]);
  if (!isOffered) return {};
  return online ? answer : { ...answer, problem: phrase('games-out-of-reach') };
}
