import type { ButtonHTMLAttributes, JSX } from 'preact';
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
import type { Observable } from '../observable.ts';
import { bowlOf, type Orientation, sizeOf } from './geometry.ts';
import { LedGlow } from './led-glow.tsx';
import { SeedHeap } from './seed-heap.tsx';
import type { Flight } from './travel.ts';
import './board.css';

/** Draws the eye to a hollow. `attention` pulses. */
export interface HollowMark {
  readonly kind: 'path' | 'end' | 'capture' | 'attention';
  readonly text?: string;
}

export interface BoardViewProps {
  readonly seeds: Seeds;
  readonly lie: Orientation;
  readonly faceBoth?: boolean;
  readonly marks?: ReadonlyMap<Hollow, HollowMark>;
  readonly flights?: readonly Flight[];
  readonly lights?: Observable<readonly number[]>;
  /** With this, the pits are buttons: these ones inviting, the others still able to say why not. */
  readonly playable?: readonly Hollow[];
  /** The stores are buttons too. */
  readonly editable?: boolean;
  /** Event handlers for a hollow's button. */
  handlers?(hollow: Hollow): ButtonHTMLAttributes<HTMLButtonElement>;
}

/** The board as a picture. It fills the element that it is put in, as far as its shape allows. */
export function BoardView(props: BoardViewProps): JSX.Element {
  const { lie, lights, flights = [] } = props;
  const { width, height } = sizeOf(lie);
  return (
    <div class="board-room">
      <div
        class={lie.longways ? 'board longways' : 'board'}
        style={{ '--width': width, '--height': height }}
      >
        {HOLLOWS.map((hollow) => {
          const { x, y, width, height } = bowlOf(hollow, lie);
          return (
            <span
              key={hollow}
              class="bowl"
              style={{ '--x': x, '--y': y, '--w': width, '--h': height }}
            />
          );
        })}
        {lights && <LedGlow lights={lights} lie={lie} />}
        {HOLLOWS.map((hollow) => (
          <Contents key={hollow} hollow={hollow} {...props} />
        ))}
        {flights.map((flight, index) => (
          <Hand key={index} flight={flight} lie={lie} />
        ))}
      </div>
    </div>
  );
}

function Contents({
  hollow,
  seeds,
  lie,
  faceBoth,
  marks,
  playable,
  editable,
  handlers,
}: BoardViewProps & { readonly hollow: Hollow }): JSX.Element {
  const { x, y, width, height, label } = bowlOf(hollow, lie);
  const count = seedsIn(seeds, hollow);
  const mark = marks?.get(hollow);
  const turned = faceBoth && sideOf(hollow) !== lie.nearest;
  const classes = [
    'hollow',
    isStore(hollow) && 'store',
    turned && 'turned',
    mark && `mark-${mark.kind}`,
  ];
  const name = t('hollow-with-seeds', { hollow: hollowName(hollow), seeds: count });
  const numberAt = lie.longways
    ? { '--x': label.x, '--y': 26 }
    : { '--x': 0, '--y': label.y * 1.27 };
  return (
    <span
      class={classes.filter(Boolean).join(' ')}
      style={{ '--x': x, '--y': y, '--w': width, '--h': height }}
      data-hollow={hollow}
    >
      <span aria-hidden="true">
        <SeedHeap count={count} width={width} height={height} salt={hollow} />
        <span class="count" style={{ '--x': label.x, '--y': label.y }}>
          {count}
        </span>
        {playable && !isStore(hollow) && (
          <span class="number" style={numberAt}>
            {t('pit-number', { pit: pitOf(hollow) })}
          </span>
        )}
        {mark?.text && <span class="badge">{mark.text}</span>}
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
  lie,
}: {
  readonly flight: Flight;
  readonly lie: Orientation;
}): JSX.Element {
  const [start, end] = [bowlOf(from, lie), bowlOf(to, lie)];
  const eased = share * share * (3 - 2 * share);
  const style = {
    '--x': start.x + (end.x - start.x) * eased,
    '--y': start.y + (end.y - start.y) * eased,
    '--lift': Math.sin(Math.PI * share),
  };
  return (
    <span class="hand" style={style}>
      <SeedHeap count={seeds} width={96} height={96} salt={0} />
    </span>
  );
}
