import { useEffect, useState } from 'preact/hooks';
import { host } from '../../../app/link/host.ts';
import type { WallTable, WholeWall } from '../feature.ts';

/** The wall as the host last told it. A table that has not changed stays the same object. */
export function useWall(): WholeWall | undefined {
  const [wall, setWall] = useState<WholeWall>();
  useEffect(
    () =>
      host.follow('wall.tables', (news) =>
        setWall((old) => ('changed' in news ? old && updated(old, news.changed) : news)),
      ),
    [],
  );
  return wall;
}

function updated(wall: WholeWall, news: readonly WallTable[]): WholeWall {
  const tables = wall.tables.map(
    (old) => news.find(({ name, copy }) => name === old.name && copy === old.copy) ?? old,
  );
  return { ...wall, tables };
}
