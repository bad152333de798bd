import type { JSX } from 'preact';
import { HOLLOWS } from '../../engine/index.ts';
import { type Observable, useObservable } from '../observable.ts';
import { type BoardShape, bowlOf, rimOf } from './geometry.ts';

/** The LEDs. It follows the lights itself, so that the rest of the board is not drawn for each frame. */
export function LedGlow({
  lights,
  shape,
}: {
  readonly lights: Observable<readonly number[]>;
  readonly shape: BoardShape;
}): JSX.Element {
  const pixels = useObservable(lights);
  const each = pixels.length / HOLLOWS.length;
  return (
    <>
      {HOLLOWS.map((hollow) => {
        const bowl = bowlOf(hollow, shape);
        const own = pixels.slice(hollow * each, (hollow + 1) * each);
        const brightest = own.reduce(
          (best, pixel) => (levelOf(pixel) > levelOf(best) ? pixel : best),
          0,
        );
        const place = { '--x': bowl.x, '--y': bowl.y, '--w': bowl.width, '--h': bowl.height };
        return (
          <span
            key={hollow}
            class={each > 1 ? 'glow ringed' : 'glow'}
            style={{ ...place, ...shine(brightest) }}
          >
            {each > 1 &&
              rimOf(bowl, each).map(({ x, y }, index) => (
                <i
                  key={index}
                  class="pixel"
                  style={{ '--x': x, '--y': y, ...shine(own[index] ?? 0) }}
                />
              ))}
          </span>
        );
      })}
    </>
  );
}

/** An LED's value is linear in light, and a screen's is not. */
function channelsOf(pixel: number): number[] {
  return [16, 8, 0].map((shift) => (((pixel >> shift) & 0xff) / 255) ** (1 / 2.2));
}

function levelOf(pixel: number): number {
  return Math.max(...channelsOf(pixel));
}

function shine(pixel: number): Record<string, string> {
  const level = levelOf(pixel);
  const hue = channelsOf(pixel).map((value) => Math.round((255 * value) / (level || 1)));
  return { '--hue': hue.join(' '), '--level': Math.min(1, level * 1.3).toFixed(2) };
}
