import type { JSX } from 'preact';
import { type Side, sideName } from '../../engine/index.ts';
import { playerName } from '../../table/player-name.ts';
import { say, t } from '../language.ts';
import type { LiveView } from '../link/host-link.ts';

export function SeatChip({
  view: { state, turn },
  side,
  store,
  place,
}: {
  readonly view: LiveView;
  readonly side: Side;
  readonly store: number;
  readonly place: string;
}): JSX.Element {
  const { name, number } = state.seats[side];
  const { toMove, underWay, winner, wins } = turn;
  const active = winner === side || toMove === side;
  const status = state.away.includes(number)
    ? t('seat-away')
    : winner === side
      ? t('seat-wins')
      : active && t(underWay ? 'seat-sowing' : 'seat-to-move');
  return (
    <p class={`seat ${side} ${place}${active ? ' active' : ''}`}>
      <b class="seat-score">{store}</b>
      <span class="seat-who">
        <bdi class="seat-name">{say(playerName(name))}</bdi>
        <small>
          {[say(sideName(side)), wins && t('seat-games-won', { games: wins[side] }), status]
            .filter(Boolean)
            .join(' · ')}
        </small>
      </span>
    </p>
  );
}
