import type { ComponentChildren, JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { BY_TITLE, withDistinctTitles } from '../../../app/distinct-titles.ts';
import { say, sayWithNames, t } from '../../../app/language.ts';
import { host } from '../../../app/link/host.ts';
import { route } from '../../../app/route.ts';
import { rulesTitle } from '../../../words/rules.ts';
import type { WallTable } from '../feature.ts';
import type { WallStatus } from '../wall.ts';
import { useWall } from './use-wall.ts';
import { WallGame } from './wall-game.tsx';

import './wall.css';

const RESTING = ['unstarted', 'idle', 'finished', 'lost'] as const;

interface Tile {
  readonly table: WallTable;
  readonly title: string;
}

interface WallProps {
  /** Beside the heading. */
  readonly tools?: ComponentChildren;
  /** Beside the tiles. It has all the room while there are none. */
  readonly aside?: ComponentChildren;
}

export function WallPage(): JSX.Element {
  return <Wall />;
}

/** Every table on the broker or, at `#/wall/NAME`, one of them. */
export function Wall({ tools, aside }: WallProps): JSX.Element {
  const [, name, copy = '1'] = route.value;
  const wall = useWall();

  const tables = wall?.tables ?? [];
  const tiles = tilesOf(tables);
  const outage = !host.online.value
    ? t('wall-no-host')
    : !wall
      ? t('wall-looking')
      : wall.connected
        ? undefined
        : t('wall-no-broker');
  if (name) {
    const tile = tiles.find(
      ({ table }) => encodeURIComponent(table.name) === name && String(table.copy) === copy,
    );
    return <WallCloseUp {...tile} outage={outage} />;
  }

  const count = (wanted: WallStatus): number =>
    tables.filter(({ status }) => status === wanted).length;
  const duplicate = tables.find((table) => table.copy > 1 && table.status !== 'lost');
  const counts = RESTING.filter(count).map((status) =>
    t(`wall-count-${status}`, { tables: count(status) }),
  );
  return (
    <div class="wall">
      <div class="card-head wall-top">
        <div class="wall-head" role="status">
          <h2 class={wall && outage ? 'problem' : undefined}>
            {outage ?? t('tables-playing', { tables: count('playing') })}
          </h2>
          {!outage && <p class="faint">{counts.join(' · ')}</p>}
          {!outage && duplicate && (
            <p class="problem">{t('wall-namesakes', { name: duplicate.name })}</p>
          )}
        </div>
        {tools}
      </div>
      {aside && wall && tiles.length === 0 ? (
        aside
      ) : (
        <ul
          class="bare-list wall-tiles"
          style={{ '--columns': Math.ceil(Math.sqrt(tiles.length)) || 1 }}
        >
          {tiles.map((tile) => (
            <WallTile key={addressOf(tile.table)} {...tile} live={!outage} />
          ))}
        </ul>
      )}
    </div>
  );
}

/** Forty boards are too many to draw again for each move on one. */
function WallTile({ table, title, live }: Tile & { readonly live: boolean }): JSX.Element {
  return useMemo(
    () => (
      <li class="wall-tile">
        <WallGame table={table} live={live}>
          <h3>
            <a href={addressOf(table)}>
              <bdi>{title}</bdi>
            </a>
          </h3>
        </WallGame>
      </li>
    ),
    [table, title, live],
  );
}

function WallCloseUp({
  table,
  title,
  outage,
}: Partial<Tile> & { readonly outage: string | undefined }): JSX.Element {
  const lost = table?.status === 'lost' && t('wall-table-lost');
  const problem = outage ?? (table ? lost : t('wall-no-such-table'));
  return (
    <div class="wall wall-close-up">
      <div class="wall-head">
        <a class="button" href="#/wall">
          {t('wall-back')}
        </a>
        <p class={problem ? 'problem' : undefined} role="status">
          {problem || (table && sayWithNames(table.prompt))}
        </p>
      </div>
      {table && (
        <div class="wall-tile">
          <WallGame table={table} live={!outage}>
            <h2>
              <bdi>{title}</bdi> <small class="faint">{say(rulesTitle(table.state.rules))}</small>
            </h2>
          </WallGame>
        </div>
      )}
    </div>
  );
}

function addressOf({ name, copy }: WallTable): string {
  return `#/wall/${encodeURIComponent(name)}${copy > 1 ? `/${copy}` : ''}`;
}

/** In the order of what they are called. */
function tilesOf(tables: readonly WallTable[]): Tile[] {
  const tiles = tables.map((table) => ({
    table,
    id: `${table.name} ${table.copy}`,
    title: table.state.inClass?.title ?? table.name,
  }));
  return withDistinctTitles(tiles).sort((a, b) => BY_TITLE.compare(a.title, b.title));
}
