// A drawing of cuts through the assembly, to scale.
import type { Item } from './model.ts';
import { colourOf } from './photograph.ts';

export interface Cut {
  readonly title: string;
  readonly items: readonly Item[];
  /** The axis that the knife crosses, and where. */
  readonly axis: 'x' | 'y';
  readonly at: number;
  /** Where the drawing's left edge is, along the other axis. */
  readonly left: number;
}

const WIDTH = 180;
const ROW = 54;

function draw({ title, items, axis, at, left }: Cut, row: number): string {
  const shapes = items.flatMap(({ name, solid }) => {
    const upright = (axis === 'x' ? solid.rotate([0, 0, -90]) : solid).rotate([-90, 0, 0]);
    const outlines: [number, number][][] = upright.slice(axis === 'x' ? at : -at).toPolygons();
    const path = outlines
      .filter((points) => points.some(([x]) => x > left) && points.some(([x]) => x < left + WIDTH))
      .map((points) => points.map(([x, y]) => `${+(x - left).toFixed(2)} ${+(-y).toFixed(2)}`))
      .map((points) => `M${points.join(' ')}z`)
      .join('');
    return path ? [`<path fill="${colourOf(name)}" d="${path}"/>`] : [];
  });
  return `<text x="4" y="${row * ROW + 7}">${title}</text>
<g transform="translate(0 ${(row + 1) * ROW - 3})" stroke="#222" stroke-width="0.1" fill-rule="evenodd">
${shapes.join('\n')}
</g>`;
}

export function drawSections(cuts: readonly Cut[]): string {
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${WIDTH} ${cuts.length * ROW}" font-family="sans-serif" font-size="3.2">
<title>Sections through the case</title>
<!-- Written by "npm run case". -->
<rect width="100%" height="100%" fill="#dfe5ea"/>
${cuts.map(draw).join('\n')}
</svg>
`;
}
