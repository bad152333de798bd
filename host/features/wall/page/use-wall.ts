import { useEffect, useState } from 'preact/hooks';
import { useHost } from '../../../app/link/context.ts';
import type { HostMessage, WallTable } from '../../../rpc/messages.ts';

type Wall = Extract<HostMessage, { type: 'wall' }>;

/** The wall as the host last told it. A table that has not changed stays the same object. */
export function useWall(): Wall | undefined {
  const host = useHost();
  const [wall, setWall] = useState<Wall>();
  useEffect(
    () =>
      host.messages.subscribe((message) => {
        if (message.type === 'wall') setWall(message);
        if (message.type === 'wall-news') setWall((old) => old && updated(old, message.tables));
      }),
    [],
  );
  useEffect(() => host.follow('wall'), []);
  return wall;
}

function updated(wall: Wall, news: readonly WallTable[]): Wall {
  const tables = wall.tables.map(
    (old) => news.find(({ name, copy }) => name === old.name && copy === old.copy) ?? old,
  );
  return { ...wall, tables };
}
