import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { WallStatus } from '../../mqtt/wall.ts';
import type { HostMessage, WallTable } from '../../web/messages.ts';
import { rulesTitle } from '../../words/rules.ts';
import { say, t } from '../language.ts';
import { useHost } from '../link/context.ts';
import { useObservable } from '../observable.ts';
import { route } from '../route.ts';
import { WallGame } from './wall-game.tsx';

import './wall.css';

const RESTING = ['unstarted', 'idle', 'finished', 'lost'] as const;

type WallMessage = Extract<HostMessage, { type: 'wall' }>;

/** Every table on the broker or, at `#/wall/NAME`, one of them. */
export function WallPage(): JSX.Element {
  const host = useHost();
  const online = useObservable(host.online);
  const [, name, copy = '1'] = useObservable(route);
  const [wall, setWall] = useState<WallMessage>();
  useEffect(
    () => host.messages.subscribe((message) => message.type === 'wall' && setWall(message)),
    [],
  );
  useEffect(() => host.follow('wall'), []);

  const tables = wall?.tables ?? [];
  const outage = !online
    ? t('wall-no-host')
    : !wall
      ? t('wall-looking')
      : wall.connected
        ? undefined
        : t('wall-no-broker');
  if (name) {
    const table = tables.find(
      (each) => encodeURIComponent(each.name) === name && String(each.copy) === copy,
    );
    return <WallCloseUp table={table} outage={outage} />;
  }

  const count = (wanted: WallStatus): number =>
    tables.filter(({ status }) => status === wanted).length;
  const namesake = tables.find((table) => table.copy > 1 && table.status !== 'lost');
  const counts = RESTING.filter(count).map((status) =>
    t(`wall-count-${status}`, { tables: count(status) }),
  );
  return (
    <div class="wall">
      <div class="wall-head" role="status">
        <h2 class={wall && outage ? 'problem' : undefined}>
          {outage ?? t('tables-playing', { tables: count('playing') })}
        </h2>
        {!outage && <p class="faint">{counts.join(' · ')}</p>}
        {!outage && namesake && (
          <p class="problem">{t('wall-namesakes', { name: namesake.name })}</p>
        )}
      </div>
      <ul class="wall-tiles" style={{ '--columns': Math.ceil(Math.sqrt(tables.length)) || 1 }}>
        {tables.map((table) => (
          <li key={`${table.name}/${table.copy}`} class="wall-tile">
            <WallGame table={table} live={!outage}>
              <h3>
                <a href={addressOf(table)}>{titleOf(table)}</a>
              </h3>
            </WallGame>
          </li>
        ))}
      </ul>
    </div>
  );
}

function WallCloseUp({
  table,
  outage,
}: {
  readonly table: WallTable | undefined;
  readonly outage: string | undefined;
}): JSX.Element {
  const lost = table?.status === 'lost' && t('wall-table-lost');
  const problem = outage ?? (table ? lost : t('wall-no-such-table'));
  return (
    <div class="wall wall-close-up">
      <div class="wall-head">
        <a class="button" href="#/wall">
          {t('wall-back')}
        </a>
        <p class={problem ? 'problem' : undefined} role="status">
          {problem || (table && say(table.prompt))}
        </p>
      </div>
      {table && (
        <div class="wall-tile">
          <WallGame table={table} live={!outage}>
            <h2>
              {titleOf(table)} <small class="faint">{say(rulesTitle(table.state.rules))}</small>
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

function titleOf({ name, copy }: WallTable): string {
  return copy > 1 ? t('wall-namesake', { name, copy }) : name;
}
