import type { ComponentChildren, JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { BoardView } from '../../../app/board/board-view.tsx';
import { say, t } from '../../../app/language.ts';
import { positionOf } from '../../../app/position.ts';
import { roomStyle, useSize } from '../../../app/ui/use-size.ts';
import type { Side } from '../../../engine/index.ts';
import { playerName } from '../../../table/player-name.ts';
import type { WallTable } from '../feature.ts';

interface WallGameProps {
  readonly table: WallTable;
  /** False while news of the table cannot reach this page. */
  readonly live: boolean;
  /** Takes the place of the status, unless that says the table is out of sight. */
  readonly flag: string | undefined;
  /** The heading. */
  readonly children: ComponentChildren;
}

/** One table's board, players and standing, at whatever size it is given. */
export function WallGame({
  table: { state, status },
  live,
  flag,
  children,
}: WallGameProps): JSX.Element {
  const room = useRef<HTMLDivElement>(null);
  const size = useSize(room);
  const shown = live ? status : 'unknown';
  const frozen = shown === 'lost' || shown === 'unknown';
  const player = (side: Side): JSX.Element => {
    const won = state.winner === side;
    const toMove = state.toMove === side && !state.choosing && !frozen;
    return (
      <p class={`wall-player ${side}${won || toMove ? ' marked' : ''}`}>
        <b>{state.stores[side === 'south' ? 0 : 1]}</b>
        <bdi>{say(playerName(state.seats[side].name))}</bdi>
        {(won || toMove) && (
          <span class={won ? undefined : 'unseen'}>{t(won ? 'seat-wins' : 'seat-to-move')}</span>
        )}
      </p>
    );
  };
  return (
    <div ref={room} class={frozen ? 'wall-game frozen' : 'wall-game'} style={roomStyle(size)}>
      {children}
      {flag && !frozen ? (
        <p class="wall-status flagged">{flag}</p>
      ) : (
        <p class={`wall-status ${shown}`}>{t(`wall-${shown}`)}</p>
      )}
      {size.width > 0 && <BoardView seeds={positionOf(state).seeds} />}
      <div class="wall-players">
        {player('north')}
        {player('south')}
      </div>
    </div>
  );
}
