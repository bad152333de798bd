// The game that the host is playing: the board between its two players.
import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { rowInPlay } from '../../controls/scene.ts';
import {
  type Hollow,
  hollowOf,
  isPlayedLongways,
  opponent,
  PITS,
  pitOf,
  playMove,
  type Side,
  score,
  sideName,
} from '../../engine/index.ts';
import { BoardView, type BoardViewProps } from '../board/board-view.tsx';
import { say, t } from '../language.ts';
import { useHost } from '../link/context.ts';
import type { LiveView } from '../link/host-link.ts';
import { momentOf } from '../link/host-link.ts';
import { useObservable } from '../observable.ts';
import { positionOf } from '../position.ts';
import * as preferences from '../preferences.ts';
import { useShortcuts } from '../ui/shortcuts.ts';
import { activityMarks, previewMarks } from './marks.ts';
import { useTravel } from './use-travel.ts';
import './live-board.css';

/** A finger that stays this long is looking, not playing. */
const HOLD_MS = 450;

interface LiveBoardProps {
  readonly view: LiveView;
  /** It shares the screen with a card, which leaves an upright phone no room to lie longways. */
  readonly compact?: boolean;
  /** Shown whenever the host has nothing of its own to point at. */
  readonly marks?: BoardViewProps['marks'];
}

export function LiveBoard({ view, compact, marks }: LiveBoardProps): JSX.Element {
  const host = useHost();
  const { state, here, playable, interaction } = view;
  const { seeds, flights } = useTravel(view);
  const control = useObservable(host.abilities)?.control && here.length > 0;
  const chosen = useObservable(preferences.lie);
  const upright = useObservable(preferences.upright);
  const faceBoth = useObservable(preferences.faceBoth) === 'on';
  const longways =
    compact && upright
      ? false
      : chosen === 'auto'
        ? upright || isPlayedLongways(state.rules)
        : chosen === 'longways';
  const remote = Object.values(state.seats).some(({ kind }) => kind === 'remote');
  const nearest = (remote && here[0]) || 'south';

  const position = positionOf(state);
  const { toMove } = position;
  const tap = (hollow: Hollow): void => void host.tell('tap', { hollow, seen: momentOf(view) });
  const { looking, handlers } = useLooking(tap);
  useShortcuts(
    (key) =>
      control &&
      PITS.includes(Number(key)) &&
      tap(hollowOf(rowInPlay(interaction.activity, toMove), Number(key))),
  );

  const asked = activityMarks(view);
  const previewing =
    looking !== undefined && playable.includes(looking) && interaction.activity.type === 'resting';
  const shownMarks = previewing
    ? previewMarks(playMove(state.rules, position, pitOf(looking)))
    : asked.size > 0
      ? asked
      : marks;
  const seat = (side: Side, place: string): JSX.Element => (
    <Seat view={view} side={side} store={score(seeds, side)} place={place} />
  );
  return (
    <div class={longways ? 'live-table is-longways' : 'live-table'}>
      {seat(opponent(nearest), faceBoth ? 'far turned-round' : 'far')}
      <BoardView
        seeds={seeds}
        flights={flights}
        lie={{ longways, nearest }}
        faceBoth={faceBoth}
        lights={host.lights}
        marks={shownMarks}
        playable={control ? playable : undefined}
        handlers={handlers}
      />
      {seat(nearest, 'near')}
    </div>
  );
}

function Seat({
  view: { state, wins },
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
  const active = state.winner === side || (state.toMove === side && !state.choosing);
  const status = state.away.includes(number)
    ? t('seat-away')
    : state.winner === side
      ? t('seat-wins')
      : active && t('seat-to-move');
  return (
    <p class={`seat ${side} ${place}${active ? ' active' : ''}`}>
      <b class="seat-score">{store}</b>
      <span class="seat-who">
        <bdi class="seat-name">{name}</bdi>
        <small>
          {[say(sideName(side)), wins && t('seat-games-won', { games: wins[side] }), status]
            .filter(Boolean)
            .join(' · ')}
        </small>
      </span>
    </p>
  );
}

/** The pit that is hovered over, held or focused, and the handlers that find that out. */
function useLooking(tap: (hollow: Hollow) => void): {
  looking: Hollow | undefined;
  handlers: BoardViewProps['handlers'];
} {
  const [looking, setLooking] = useState<Hollow>();
  const touch = useRef({ timer: 0, held: false });
  const leave = (): void => {
    clearTimeout(touch.current.timer);
    setLooking(undefined);
  };
  const handlers: BoardViewProps['handlers'] = (hollow) => ({
    onPointerEnter: ({ pointerType }) => pointerType === 'mouse' && setLooking(hollow),
    onFocus: ({ currentTarget }) => currentTarget.matches(':focus-visible') && setLooking(hollow),
    onPointerDown({ pointerType }) {
      touch.current.held = false;
      if (pointerType === 'mouse') return;
      touch.current.timer = window.setTimeout(() => {
        touch.current.held = true;
        setLooking(hollow);
      }, HOLD_MS);
    },
    onPointerLeave: leave,
    onPointerCancel: leave,
    onBlur: leave,
    onContextMenu: (event) => event.preventDefault(),
    onClick() {
      leave();
      if (!touch.current.held) tap(hollow);
      touch.current.held = false;
    },
  });
  return { looking, handlers };
}
