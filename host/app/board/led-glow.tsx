import type { ReadonlySignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { HOLLOWS } from '../../engine/index.ts';
import { type BoardShape, bowlOf, bowlStyle, rimOf } from './geometry.ts';
import './led-glow.css';

/** Of 255. A dimming LED's channels are rounded, which moves its hue by less than this. */
const HUE_DRIFT = 32;

/** The LEDs. It follows the lights itself, so that the rest of the board is not drawn for each frame. */
export function LedGlow({
  lights,
  shape,
}: {
  readonly lights: ReadonlySignal<readonly number[]>;
  readonly shape: BoardShape;
}): JSX.Element {
  const pixels = lights.value;
  const each = pixels.length / HOLLOWS.length;
  // A new hue has its blurs painted again, while a new opacity is all but free.
  const hues = useRef<(readonly number[])[]>([]).current;
  return (
    <>
      {HOLLOWS.map((hollow) => {
        const bowl = bowlOf(hollow, shape);
        const own = pixels.slice(hollow * each, (hollow + 1) * each);
        const brightest = own.reduce(
          (best, pixel) => (peakOf(pixel) > peakOf(best) ? pixel : best),
          0,
        );
        const hue = steadyHue(brightest, hues[hollow]);
        hues[hollow] = hue;
        const place = bowlStyle(bowl);
        const opacity = (levelOf(brightest) ** 1.5).toFixed(2);
        return each > 1 ? (
          <span key={hollow} class="glow ringed" style={{ ...place, ...shine(brightest) }}>
            {rimOf(bowl, each).map(({ x, y }, index) => (
              <i
                key={index}
                class="pixel"
                style={{ '--x': x, '--y': y, ...shine(own[index] ?? 0) }}
              />
            ))}
          </span>
        ) : (
          <span
            key={hollow}
            class="glow single"
            style={{ ...place, '--hue': hue.join(' '), opacity }}
          />
        );
      })}
    </>
  );
}

/** An LED's value is linear in light, and a screen's is not. */
function channelsOf(pixel: number): number[] {
  return [16, 8, 0].map((shift) => (((pixel >> shift) & 0xff) / 255) ** (1 / 2.2));
}

function peakOf(pixel: number): number {
  return Math.max(...channelsOf(pixel));
}

function levelOf(pixel: number): number {
  return Math.min(1, peakOf(pixel) * 1.3);
}

function hueOf(pixel: number): number[] {
  const peak = peakOf(pixel) || 1;
  return channelsOf(pixel).map((value) => Math.round((255 * value) / peak));
}

function steadyHue(pixel: number, last: readonly number[] | undefined): readonly number[] {
  const hue = hueOf(pixel);
  const isNear = hue.every((value, at) => Math.abs(value - (last?.[at] ?? 0)) < HUE_DRIFT);
  return last && (isNear || pixel === 0) ? last : hue;
}

function shine(pixel: number): Record<string, string> {
  return { '--hue': hueOf(pixel).join(' '), '--level': levelOf(pixel).toFixed(2) };
}
