import { useLayoutEffect, useState } from 'preact/hooks';
import { useHost } from '../link/context.ts';

/** A number that grows whenever any page imports or deletes a game. */
export function useShelfChanges(): number {
  const { messages } = useHost();
  const [count, setCount] = useState(0);
  useLayoutEffect(
    () =>
      messages.subscribe(
        (message) =>
          message.type === 'changed' && message.what === 'games' && setCount((last) => last + 1),
      ),
    [messages],
  );
  return count;
}
