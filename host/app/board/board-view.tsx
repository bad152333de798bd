import type { ReadonlySignal } from '@preact/signals';
import type { ButtonHTMLAttributes, ComponentChildren, JSX } from 'preact';
import { useRef } from 'preact/hooks';
import {
  HOLLOWS,
  type Hollow,
  isStore,
  pitOf,
  type Seeds,
  seedsIn,
  sideOf,
} from '../../engine/index.ts';
import { hollowName } from '../../words/narration.ts';
import { t } from '../language.ts';
import { roomStyle, useSize } from '../ui/use-size.ts';
import { type BoardShape, bowlOf, bowlStyle, type Orientation, shapeToFit } from './geometry.ts';
import { LedGlow } from './led-glow.tsx';
import { SeedHeap } from './seed-heap.tsx';
import { SowingArrows } from './sowing-arrows.tsx';
import type { Flight, ShownCapture } from './travel.ts';
import './board.css';
import './marks.css';

/** Draws the eye to a hollow. `attention` pulses, and a `note` has no ring. */
export interface HollowMark {
  readonly kind: 'path' | 'end' | 'capture' | 'attention' | 'note';
  readonly text?: string;
}

export interface BoardViewProps {
  readonly seeds: Seeds;
  /** Across, with South nearest, unless it is given. */
  readonly orientation?: Orientation;
  readonly faceBoth?: boolean;
  /** Every pit shows its name, or these do. */
  readonly numbered?: true | readonly Hollow[];
  /** Shows which way the seeds go. */
  readonly arrows?: boolean;
  readonly capture?: ShownCapture;
  /** Placed on the board. Longways, each end has room for a name. */
  readonly children?: ComponentChildren;
  readonly marks?: ReadonlyMap<Hollow, HollowMark>;
  readonly flights?: readonly Flight[];
  readonly lights?: ReadonlySignal<readonly number[]>;
  /** With this, the pits are buttons: these ones inviting, the others still able to say why not. */
  readonly playable?: readonly Hollow[];
  /** The stores are buttons too. */
  readonly editable?: boolean;
  /** Event handlers for a hollow's button. */
  handlers?(hollow: Hollow): ButtonHTMLAttributes<HTMLButtonElement>;
}

const ACROSS: Orientation = { longways: false, nearest: 'south' };

/** A badge of more characters than this can be wider than a small pit. */
const BRIEF_BADGE = 3;

/** The board as a picture. It fills the element that it is put in, as far as its shape allows. */
export function BoardView(props: BoardViewProps): JSX.Element {
  const {
    orientation = ACROSS,
    lights,
    flights = [],
    playable,
    numbered,
    arrows,
    children,
  } = props;
  // Anything else is a picture, whose print may be small.
  const fullSize = Boolean(numbered || playable);
  const room = useRef<HTMLDivElement>(null);
  const size = useSize(room);
  const shape = shapeToFit(size, orientation, { fullSize, arrows });
  const { width, height, pitch, margin } = shape;
  return (
    <div
      ref={room}
      class={fullSize ? 'board-room full-size' : 'board-room'}
      style={roomStyle(size)}
    >
      {/* Drawn before its room is measured, every seed would slide to its place. */}
      {size.width > 0 && (
        <div
          // Seeds do not slide when the board turns.
          key={orientation.longways}
          class={orientation.longways ? 'board longways' : 'board'}
          style={{ '--width': width, '--height': height, '--pitch': pitch, '--margin': margin }}
        >
          {HOLLOWS.map((hollow) => (
            <span key={hollow} class="bowl" style={bowlStyle(bowlOf(hollow, shape))} />
          ))}
          {arrows && <SowingArrows shape={shape} />}
          {lights && <LedGlow lights={lights} shape={shape} />}
          {HOLLOWS.map((hollow) => (
            <Contents key={hollow} {...props} hollow={hollow} shape={shape} />
          ))}
          {children}
          {flights.map((flight, index) => (
            <Hand key={index} flight={flight} shape={shape} />
          ))}
        </div>
      )}
    </div>
  );
}

function Contents({
  hollow,
  seeds,
  shape,
  numbered,
  faceBoth,
  capture,
  marks,
  playable,
  editable,
  handlers,
}: BoardViewProps & { readonly hollow: Hollow; readonly shape: BoardShape }): JSX.Element {
  const bowl = bowlOf(hollow, shape);
  const { width, height, label } = bowl;
  const count = seedsIn(seeds, hollow);
  const mark = marks?.get(hollow);
  const far = sideOf(hollow) !== shape.nearest;
  const classes = [
    'hollow',
    `of-${sideOf(hollow)}`,
    far ? 'far-row' : 'near-row',
    isStore(hollow) ? 'store' : pitOf(hollow) % 2 === 0 && 'even',
    faceBoth && far && 'turned',
    mark && `mark-${mark.kind}`,
    capture?.pits.includes(hollow) && 'captured',
  ];
  const isNamed = numbered === true ? !isStore(hollow) : numbered?.includes(hollow);
  const name = t('hollow-with-seeds', { hollow: hollowName(hollow), seeds: count });

  return (
    <span class={classes.filter(Boolean).join(' ')} style={bowlStyle(bowl)} data-hollow={hollow}>
      <span aria-hidden="true">
        <SeedHeap count={count} width={width} height={height} seed={shape.seed} salt={hollow} />
        <span class="legend" style={{ '--x': label.x, '--y': label.y }}>
          <span class="count">{count}</span>
          {isNamed && <span class="number">{t('pit-number', { pit: pitOf(hollow) })}</span>}
        </span>
        {capture?.store === hollow && (
          <span class="gain">{t('mark-gains', { seeds: capture.seeds })}</span>
        )}
        {mark?.text && (
          <span class={mark.text.length > BRIEF_BADGE ? 'badge wordy' : 'badge'}>{mark.text}</span>
        )}
      </span>
      {playable && (editable || !isStore(hollow)) ? (
        <button
          type="button"
          class="cover"
          aria-label={name}
          aria-disabled={!playable.includes(hollow)}
          {...handlers?.(hollow)}
        />
      ) : (
        <span role="img" class="cover" aria-label={name} />
      )}
    </span>
  );
}

function Hand({
  flight: { from, to, share, seeds },
  shape,
}: {
  readonly flight: Flight;
  readonly shape: BoardShape;
}): JSX.Element {
  const [start, end] = [bowlOf(from, shape), bowlOf(to, shape)];
  const eased = share * share * (3 - 2 * share);
  const lift = Math.sin(Math.PI * share);
  const x = start.x + (end.x - start.x) * eased;
  const y = start.y + (end.y - start.y) * eased - 22 - 20 * lift;
  // No custom property changes here, since every seed in the hand would be styled again.
  const style = {
    transform: `translate(calc(${x} * var(--u)), calc(${y} * var(--u))) scale(${1.12 + 0.12 * lift})`,
  };
  return (
    <span class="hand" style={style}>
      <SeedHeap count={seeds} width={120} height={120} seed={shape.seed} salt={0} />
    </span>
  );
}
