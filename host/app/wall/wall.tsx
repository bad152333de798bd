import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { WallTable } from '../../web/messages.ts';
import { rulesTitle } from '../../words/rules.ts';
import { BoardView } from '../board/board-view.tsx';
import { richText, say, t } from '../language.ts';
import { useHost } from '../link/context.ts';
import { positionOf } from '../position.ts';
import '../games/games.css';

/** Every live table on the broker. */
export function WallPage(): JSX.Element {
  const host = useHost();
  const [tables, setTables] = useState<readonly WallTable[]>([]);
  useEffect(
    () =>
      host.messages.subscribe((message) => message.type === 'wall' && setTables(message.tables)),
    [],
  );
  useEffect(() => host.follow('wall'), []);
  // A few tables are shown large, for the back of the room.
  const columns = Math.ceil(Math.sqrt(tables.length * 1.5));
  return (
    <div class="shelf">
      <h2>{t('tables-playing', { tables: tables.length })}</h2>
      <ul
        class="tiles"
        style={{
          gridTemplateColumns: `repeat(auto-fill, minmax(min(100%, max(15rem, ${90 / columns}%)), 1fr))`,
        }}
      >
        {tables.map(({ name, state, prompt }) => (
          <li key={name} class="card tile">
            <div class="thumbnail">
              <BoardView
                seeds={positionOf(state).seeds}
                lie={{ longways: false, nearest: 'south' }}
              />
            </div>
            <h3>{name}</h3>
            <p>{say(prompt)}</p>
            <p class="faint">
              {richText('wall-score', {
                south: <bdi>{state.seats.south.name}</bdi>,
                score: <b>{state.stores.join('–')}</b>,
                north: <bdi>{state.seats.north.name}</bdi>,
                rules: rulesTitle(state.rules),
              })}
            </p>
          </li>
        ))}
      </ul>
    </div>
  );
}
