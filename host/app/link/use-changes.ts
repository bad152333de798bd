import { useLayoutEffect, useState } from 'preact/hooks';
import type { HostMessage } from '../../rpc/messages.ts';
import { useHost } from './context.ts';

/** A number that grows whenever the host says that this has changed, whichever page changed it. */
export function useChanges(what: Extract<HostMessage, { type: 'changed' }>['what']): number {
  const { messages } = useHost();
  const [count, setCount] = useState(0);
  useLayoutEffect(
    () =>
      messages.subscribe(
        (message) =>
          message.type === 'changed' && message.what === what && setCount((last) => last + 1),
      ),
    [messages, what],
  );
  return count;
}
