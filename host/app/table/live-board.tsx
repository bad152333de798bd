// The game that the host is playing: the board between its two players.

import type { JSX } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import { lightOfInput } from '../../board/board.ts';
import { PIT_KEYS, pitAtKey } from '../../controls/pit-keys.ts';
import { rowInPlay } from '../../controls/shown.ts';
import {
  type Hollow,
  opponent,
  pitOf,
  playMove,
  type Side,
  seedsIn,
  sideOf,
} from '../../engine/index.ts';
import { BoardView, type BoardViewProps } from '../board/board-view.tsx';
import { PIT_HOLLOWS } from '../board/geometry.ts';
import { host } from '../link/host.ts';
import { type LiveView, momentOf } from '../link/host-link.ts';
import { positionOf } from '../position.ts';
import * as preferences from '../preferences.ts';
import { useSounds } from '../sound/use-sounds.ts';
import { useShortcuts } from '../ui/shortcuts.ts';
import { useSize } from '../ui/use-size.ts';
import { arrangementOf } from './arrangement.ts';
import { activityMarks, previewMarks } from './marks.ts';
import { mentionedPits, mentionsSides } from './mentions.ts';
import { pinHandlers } from './pin-handlers.ts';
import { SeatChip } from './seat-chip.tsx';
import { usePreviewedPit } from './use-previewed-pit.ts';
import { useScreenOn } from './use-screen-on.ts';
import { useTravel } from './use-travel.ts';
import { usingKeys } from './using-keys.ts';
import './live-board.css';

interface LiveBoardProps {
  readonly view: LiveView;
  /** It shares the screen with a card, which leaves an upright phone no room to lie longways. */
  readonly compact?: boolean;
  /** Shown whenever the host has nothing of its own to point at. */
  readonly marks?: BoardViewProps['marks'];
  /** Pits to name, besides those that the game's own words speak of. */
  readonly named?: readonly Hollow[];
  readonly arrows?: boolean;
  /** Those of the game, unless others are given. */
  readonly lights?: BoardViewProps['lights'];
}

export function LiveBoard({
  view,
  compact,
  marks,
  named = [],
  arrows,
  lights,
}: LiveBoardProps): JSX.Element {
  const { state, here, playable, interaction } = view;
  const { seeds, flights, capture } = useTravel(view);
  useScreenOn(view);
  useSounds(view);
  const control = host.abilities.value?.control && here.length > 0;
  const { orientation } = arrangementOf(view, compact);
  const { longways, nearest } = orientation;
  const faceBoth = preferences.faceBoth.value === 'on';
  const table = useRef<HTMLDivElement>(null);
  const { width } = useSize(table);

  const position = positionOf(state);
  const { toMove } = position;
  const tap = (hollow: Hollow): void =>
    void host.tell('play.tap', { hollow, showing: seedsIn(seeds, hollow), seen: momentOf(view) });
  const { previewed, handlers } = usePreviewedPit(tap, state.choosing);
  // As in the terminal: the row in play, and then the other, which a toss needs.
  useShortcuts((key) => {
    const index = key.length === 1 ? PIT_KEYS.indexOf(key) : -1;
    if (control && index >= 0)
      tap(view.alone ? lightOfInput(index) : pitAtKey(index, interaction.activity, toMove));
  });

  const asked = activityMarks(view);
  const previewing =
    previewed !== undefined &&
    playable.includes(previewed) &&
    interaction.activity.type === 'resting';
  const shownMarks = previewing
    ? previewMarks(playMove(state.rules, position, pitOf(previewed)))
    : asked.size > 0
      ? asked
      : marks;
  // While seeds travel, this is drawn at every frame.
  const [mentioned, namesSides] = useMemo(
    () => [mentionedPits(view), mentionsSides(view)] as const,
    [view],
  );
  const row = rowInPlay(interaction.activity, toMove);
  const numbered = PIT_HOLLOWS.filter(
    (pit) =>
      mentioned.includes(pit) ||
      named.includes(pit) ||
      (previewing && pit === previewed) ||
      (usingKeys.value && here.includes(row) && sideOf(pit) === row),
  );
  const seat = (side: Side, place: string): JSX.Element => (
    <SeatChip view={view} side={side} place={place} namesSide={namesSides} />
  );
  const far = seat(opponent(nearest), faceBoth ? 'far turned-round' : 'far');
  const near = seat(nearest, 'near');
  const classes = [
    'live-table',
    longways && 'is-longways',
    view.alone && 'is-alone',
    interaction.pieces !== 'lights' && 'has-real-seeds',
  ];
  return (
    <div
      ref={table}
      style={{ '--table-width': `${width}px` }}
      class={classes.filter(Boolean).join(' ')}
    >
      {!longways && far}
      <BoardView
        seeds={seeds}
        flights={flights}
        capture={capture}
        orientation={orientation}
        numbered={numbered}
        arrows={arrows}
        faceBoth={faceBoth}
        lights={lights ?? host.lights}
        marks={view.alone ? undefined : shownMarks}
        playable={control ? (view.alone ? PIT_HOLLOWS : playable) : undefined}
        handlers={view.alone ? pinHandlers : handlers}
      >
        {longways && far}
        {longways && near}
      </BoardView>
      {!longways && near}
    </div>
  );
}
