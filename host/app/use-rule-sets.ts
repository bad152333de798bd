import { useEffect, useState } from 'preact/hooks';
import type { Rules } from '../engine/index.ts';
import { useHost } from './link/context.ts';
import { useChanges } from './link/use-changes.ts';
import { useObservable } from './observable.ts';

/** The host's named rule sets, as they are now whichever screen changed them. Undefined until it has said. */
export function useRuleSets(): readonly Rules[] | undefined {
  const host = useHost();
  const changes = useChanges('rule-sets');
  const [sets, setSets] = useState<readonly Rules[]>();
  const online = useObservable(host.online);
  useEffect(() => {
    // Out of reach, the last list stands until the host is back.
    if (online) host.ask('rule-sets', {}).then(setSets, () => {});
  }, [changes, online]);
  return sets;
}
