import type { ButtonHTMLAttributes, JSX } from 'preact';
import { phrase } from '../../base/phrase.ts';
import {
  HOLLOWS,
  type Hollow,
  isStore,
  pitOf,
  type Seeds as SeedCounts,
  seedsIn,
  sideOf,
} from '../../engine/index.ts';
import { english } from '../../words/english.ts';
import { hollowName } from '../../words/narration.ts';
import type { Store } from '../store.ts';
import { bowlOf, type Lie, sizeOf } from './geometry.ts';
import { Glow } from './glow.tsx';
import { Seeds } from './seeds.tsx';
import type { Flight } from './travel.ts';
import './board.css';

/** Draws the eye to a hollow. `attention` pulses. */
export interface Mark {
  readonly kind: 'path' | 'end' | 'capture' | 'attention';
  readonly text?: string;
}

export interface BoardProps {
  readonly seeds: SeedCounts;
  readonly lie: Lie;
  readonly faceBoth?: boolean;
  readonly marks?: ReadonlyMap<Hollow, Mark>;
  readonly flights?: readonly Flight[];
  readonly lights?: Store<readonly number[]>;
  /** With this, the pits are buttons: these ones inviting, the others still able to say why not. */
  readonly playable?: readonly Hollow[];
  /** The stores are buttons too. */
  readonly editable?: boolean;
  /** Event handlers for a hollow's button. */
  handlers?(hollow: Hollow): ButtonHTMLAttributes<HTMLButtonElement>;
}

/** The board as a picture. It fills the element that it is put in, as far as its shape allows. */
export function Board(props: BoardProps): JSX.Element {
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
        {lights && <Glow lights={lights} lie={lie} />}
        {HOLLOWS.map((hollow) => (
          <Contents key={hollow} hollow={hollow} {...props} />
        ))}
        {flights.map((flight) => (
          <Hand key={flight.from === flights[0]?.from ? 0 : 1} flight={flight} lie={lie} />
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
}: BoardProps & { readonly hollow: Hollow }): JSX.Element {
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
  const name = `${english(hollowName(hollow))}, ${english(phrase('seed-count', { seeds: count }))}`;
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
        <Seeds count={count} width={width} height={height} salt={hollow} />
        <span class="count" style={{ '--x': label.x, '--y': label.y }}>
          {count}
        </span>
        {playable && !isStore(hollow) && (
          <span class="number" style={numberAt}>
            PIT {pitOf(hollow)}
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
  readonly lie: Lie;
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
      <Seeds count={seeds} width={96} height={96} salt={0} />
    </span>
  );
}
