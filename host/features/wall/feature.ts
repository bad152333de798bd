import type { Phrase } from '../../base/phrase.ts';
import type { Feed } from '../../rpc/feature.ts';
import { type Snapshot, snapshotOf } from '../../table/snapshot.ts';
import { describeTurn } from '../../words/prompts.ts';
import type { ListedTable, TableWall } from './wall.ts';

export interface WallTable extends Omit<ListedTable, 'state' | 'changedAt'> {
  readonly state: Snapshot;
  readonly prompt: Phrase;
}

/** Unless the host is `connected` to its broker, the tables are as it last saw them. */
export interface WholeWall {
  readonly connected: boolean;
  readonly tables: readonly WallTable[];
}

/** With `changed`, the other tables on the wall are as they were. */
type WallNews = WholeWall | { readonly changed: readonly WallTable[] };

/** `openWall` is called when a page first wants the wall, since it subscribes to every table. */
export function wallFeature(openWall: () => TableWall) {
  let opened: TableWall | undefined;
  const tables: Feed<WallNews> = {
    forWatchers: true,
    follow(send) {
      opened ??= openWall();
      const wall = opened;
      let sent: Pick<TableWall, 'connected' | 'tables'> | undefined;
      const catchUp = (): void => {
        const now = { connected: wall.connected, tables: wall.tables };
        const news = newsSince(sent, now);
        sent = now;
        if (news) send(news);
      };
      catchUp();
      return wall.changes.subscribe(catchUp);
    },
  };
  return { feeds: { tables }, stop: () => opened?.stop() };
}

/** The whole wall if a table has come, gone or moved, and otherwise those that have changed. */
function newsSince(
  before: Pick<TableWall, 'connected' | 'tables'> | undefined,
  { connected, tables }: Pick<TableWall, 'connected' | 'tables'>,
): WallNews | undefined {
  const old = before?.tables ?? [];
  const samePlaces =
    before?.connected === connected &&
    old.length === tables.length &&
    tables.every(({ name, copy }, at) => old[at]?.name === name && old[at].copy === copy);
  if (!samePlaces) return { connected, tables: tables.map(tileOf) };
  const changed = tables.filter(
    ({ state, status }, at) => old[at]?.state !== state || old[at].status !== status,
  );
  return changed.length > 0 ? { changed: changed.map(tileOf) } : undefined;
}

function tileOf({ state, changedAt: _, ...listed }: ListedTable): WallTable {
  return {
    ...listed,
    // The wall shows no history, and leaving it out keeps hundreds of tables small.
    state: { ...snapshotOf(state, 'none'), moves: '', undone: '', request: null },
    prompt: describeTurn(state),
  };
}
