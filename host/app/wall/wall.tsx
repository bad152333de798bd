import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { WallTable } from '../../web/messages.ts';
import { english } from '../../words/english.ts';
import { rulesTitle } from '../../words/rules.ts';
import { Board } from '../board/board.tsx';
import { follow, messages } from '../host.ts';
import { positionOf } from '../position.ts';
import '../games/games.css';

/** Every live table on the broker. */
export function Wall(): JSX.Element {
  const [tables, setTables] = useState<readonly WallTable[]>([]);
  useEffect(
    () => messages.subscribe((message) => message.type === 'wall' && setTables(message.tables)),
    [],
  );
  useEffect(() => follow('wall'), []);
  // A few tables are shown large, for the back of the room.
  const columns = Math.ceil(Math.sqrt(tables.length * 1.5));
  return (
    <div class="shelf">
      <h2>
        {tables.length === 1 ? 'One table is' : `${tables.length || 'No'} tables are`} playing
      </h2>
      <ul
        class="tiles"
        style={{
          gridTemplateColumns: `repeat(auto-fill, minmax(min(100%, max(15rem, ${90 / columns}%)), 1fr))`,
        }}
      >
        {tables.map(({ name, state, prompt }) => (
          <li key={name} class="card tile">
            <div class="thumbnail">
              <Board seeds={positionOf(state).seeds} lie={{ longways: false, nearest: 'south' }} />
            </div>
            <h3>{name}</h3>
            <p>{english(prompt)}</p>
            <p class="faint">
              <bdi>{state.seats.south.name}</bdi> <b>{state.stores.join('–')}</b>{' '}
              <bdi>{state.seats.north.name}</bdi> · {english(rulesTitle(state.rules))}
            </p>
          </li>
        ))}
      </ul>
    </div>
  );
}
