// The README's board, seen from above. It moves by CSS alone, since no script runs inside an <img>.
import type { Color, Light } from '../../host/board/board.ts';
import { HOLLOWS, type Hollow, isStore, pitOf, sideOf } from '../../host/engine/index.ts';
import { GAMMA } from '../../host/lights/look.ts';
import { rounded } from '../card/type.ts';
import { type Recording, RING_PIXELS, recordMoves, type Sample } from './record.ts';

export const ANIMATION_FILE = new URL('../../docs/pictures/board.svg', import.meta.url);

/** An extra move, a move for each side, and a capture. No ring goes into a second lap. */
const MOVES = [3, 5, 1, 1];
const PITCH = 90;
const RING_RADIUS = 24;

/** Gives the style that makes a CSS property follow the samples. */
type Follow = (property: string, valueIn: (sample: Sample) => string | number) => string;

export async function drawAnimation(): Promise<string> {
  const recording = await recordMoves(MOVES);
  const { follow, keyframes } = tracksOf(recording);
  const captions = new Set(recording.samples.map(({ caption }) => caption).filter(Boolean));
  const parts = [
    ...HOLLOWS.map((hollow) => cup(hollow, follow)),
    ...HOLLOWS.filter((hollow) => !isStore(hollow)).map((hollow) => button(hollow, follow)),
    ...[...captions].map(
      (text) =>
        `<text y="183" ${follow('opacity', ({ caption }) => Number(caption === text))}>${text}</text>`,
    ),
  ];
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="-420 -158 840 360" width="840" height="360" font-family="Helvetica, Arial, sans-serif" font-size="19" text-anchor="middle" fill="#f6ecd9">
<title>A drawing of a Sowlight board, lighting the first moves of a game</title>
<style>
[style] { animation: ${recording.ms}ms step-end infinite }
@media (prefers-reduced-motion) { [style] { animation-play-state: paused } }
${keyframes()}
</style>
<defs>
<linearGradient id="wood" x2="0" y2="1"><stop stop-color="#96602f"/><stop offset="1" stop-color="#774522"/></linearGradient>
<circle id="pit" r="39"/>
<rect id="store" x="-39" y="-84" width="78" height="168" rx="39"/>
<g id="ring" fill="#3a322c">${ringOf(1.5, () => '')}</g>
</defs>
<rect x="-420" y="-158" width="840" height="360" rx="16" fill="#1d1815"/>
<path d="M-420 0h24" stroke="#6b6b6b" stroke-width="7"/><rect x="-406" y="-10" width="24" height="20" rx="3" fill="#8a8a8a"/>
<rect x="-388" y="-130" width="776" height="282" rx="56" fill="#4a2a14"/>
<rect x="-388" y="-140" width="776" height="280" rx="56" fill="url(#wood)"/>
${parts.join('\n')}
</svg>
`;
}

/** Keeps one set of keyframes for each different track, with a frame only where the value changes. */
function tracksOf({ samples }: Recording): { follow: Follow; keyframes(): string } {
  const names = new Map<string, string>();
  return {
    follow(property, valueIn) {
      const values = samples.map(valueIn);
      const stops = values.flatMap((value, at) =>
        value === values[at - 1]
          ? []
          : `${rounded((100 * at) / values.length)}%{${property}:${value}}`,
      );
      const first = `${property}:${values[0]}`;
      if (stops.length === 1) return `style="${first}"`;
      const track = stops.join('');
      if (!names.has(track)) names.set(track, `k${names.size}`);
      return `style="${first};animation-name:${names.get(track)}"`;
    },
    keyframes: () => [...names].map(([track, name]) => `@keyframes ${name}{${track}}`).join('\n'),
  };
}

/** South is near, and both rows run counter-clockwise. `out` is the distance from the centre line. */
function placeOf(hollow: Hollow, out: number): string {
  const towards = sideOf(hollow) === 'south' ? 1 : -1;
  const [x, y] = isStore(hollow) ? [3.5, 0] : [pitOf(hollow) - 3.5, out];
  return `transform="translate(${towards * x * PITCH} ${towards * y})"`;
}

/** A cup glows more, the more of its ring is lit. */
function cup(hollow: Hollow, follow: Follow): string {
  const light = ({ frame }: Sample): Light => frame[hollow] as Light;
  const lit = (sample: Sample): number =>
    light(sample).color ? Math.min(light(sample).fill, RING_PIXELS) : 0;
  const shape = `href="#${isStore(hollow) ? 'store' : 'pit'}"`;
  const glow = follow('opacity', (sample) => rounded(0.5 * Math.sqrt(lit(sample) / RING_PIXELS)));
  return `<g ${placeOf(hollow, PITCH / 2)}><use ${shape} fill="#120d0a" stroke="#d9c7a8" stroke-width="2"/><use href="#ring"/>
<g fill="currentColor" ${follow('color', (sample) => onScreen(light(sample).color))}><use ${shape} ${glow}/>
${ringOf(5.2, (pixel) => follow('opacity', (sample) => Number(pixel < lit(sample))))}</g></g>`;
}

function ringOf(radius: number, styleOf: (pixel: number) => string): string {
  return Array.from({ length: RING_PIXELS }, (_, pixel) => {
    const angle = (2 * Math.PI * pixel) / RING_PIXELS;
    const [x, y] = [Math.sin(angle), -Math.cos(angle)].map((part) => rounded(RING_RADIUS * part));
    return `<circle cx="${x}" cy="${y}" r="${radius}" ${styleOf(pixel)}/>`;
  }).join('');
}

function button(hollow: Hollow, follow: Follow): string {
  const finger = follow('opacity', ({ pressed }) => (pressed.includes(hollow) ? 0.8 : 0));
  return `<g ${placeOf(hollow, 111)}><circle r="14" fill="#17130f"/><circle r="10" fill="#38322d"/><text x="-27" y="7">${pitOf(hollow)}</text><circle r="20" ${finger}/></g>`;
}

/**
 * A pixel's channels are linear in light, and a screen's are not. A screen has less range too, so dim
 * lights are lifted. Three digits keep the file small.
 */
function onScreen(color: Color): string {
  const channels = [16, 8, 0].map((shift) => (((color >> shift) & 0xff) / 0xff) ** (1 / GAMMA));
  const lift = color ? Math.max(...channels) ** -0.4 : 0;
  return `#${channels.map((channel) => Math.round(15 * channel * lift).toString(16)).join('')}`;
}
