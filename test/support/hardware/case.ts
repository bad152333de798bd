// Measures of the printed case, taken from meshes alone. Lengths are in millimetres.
import type { Item } from '../../../hardware/case/tools/model.ts';
import {
  centreOf,
  Manifold,
  type Solid,
  sizeOf,
  type Triangle,
  trianglesOf,
  type Vec3,
} from '../../../hardware/case/tools/solid.ts';

/** In cubic millimetres. Faces that only touch share less than this, through rounding. */
const NOTHING = 0.2;
const DEGREES = 180 / Math.PI;

export const named = (items: readonly Item[], name: RegExp) =>
  items.filter((item) => name.test(item.name)).map(({ solid }) => solid);

/** Solids live in WebAssembly's memory, which nothing collects, and there are thousands. */
function briefly<T>(solid: Solid, measure: (solid: Solid) => T): T {
  const result = measure(solid);
  solid.delete();
  return result;
}

function shared(a: Solid, b: Solid): number {
  const [p, q] = [a.boundingBox(), b.boundingBox()];
  if ([0, 1, 2].some((axis) => p.min[axis] >= q.max[axis] || q.min[axis] >= p.max[axis])) return 0;
  return briefly(a.intersect(b), (both) => both.volume());
}

export function sameShape(a: Solid, b: Solid): boolean {
  return a.subtract(b).volume() + b.subtract(a).volume() < NOTHING;
}

export function clashes(items: readonly Item[]): string[] {
  return items.flatMap((a, index) =>
    items
      .slice(index + 1)
      .filter((b) => shared(a.solid, b.solid) > NOTHING)
      .map(
        (b) => `${a.name} and ${b.name} at ${centreOf(a.solid.intersect(b.solid)).map(Math.round)}`,
      ),
  );
}

const WAYS = {
  left: [-1, 0, 0],
  right: [1, 0, 0],
  south: [0, -1, 0],
  north: [0, 1, 0],
  down: [0, 0, -1],
  up: [0, 0, 1],
};

/** The ways in which a thing can move a millimetre without meeting what should hold it. */
export function looseWays(thing: Solid, holders: Solid[]): string[] {
  return Object.keys(WAYS).filter((way) =>
    briefly(thing.translate(WAYS[way]), (moved) =>
      holders.every((holder) => shared(moved, holder) <= NOTHING),
    ),
  );
}

// Printing

export function bedFaults(part: Solid, bed: number): string[] {
  return [
    Math.abs(part.boundingBox().min[2]) > 0.001 && 'does not lie on the bed',
    Math.max(...sizeOf(part)) > bed && 'overhangs the bed',
    // A closed hollow would count too, and CGAL leaves none.
    part.decompose().length !== 1 && 'is not one piece',
  ].filter((fault) => fault !== false);
}

function facing([a, b, c]: Triangle) {
  const [u, v] = [b, c].map((point) => point.map((value, axis) => value - a[axis]));
  const normal = [u[1] * v[2] - u[2] * v[1], u[2] * v[0] - u[0] * v[2], u[0] * v[1] - u[1] * v[0]];
  const length = Math.hypot(...normal);
  return { area: length / 2, down: -normal[2] / length };
}

type Edge = [number[], number[]];

const edgesAt = (solid: Solid, z: number): Edge[] =>
  solid
    .slice(z)
    .toPolygons()
    .flatMap((points) => points.map((point, i): Edge => [point, points[(i + 1) % points.length]]));

/** How far a ray goes before it meets an edge. */
function reach(edges: Edge[], [x, y]: number[], angle: number): number {
  const [dx, dy] = [Math.cos(angle), Math.sin(angle)];
  let nearest = Number.POSITIVE_INFINITY;
  for (const [[ax, ay], [bx, by]] of edges) {
    const across = dx * (by - ay) - dy * (bx - ax);
    const distance = ((ax - x) * (by - ay) - (ay - y) * (bx - ax)) / across;
    const along = ((ax - x) * dy - (ay - y) * dx) / across;
    if (distance >= 0 && along >= 0 && along <= 1) nearest = Math.min(nearest, distance);
  }
  return nearest;
}

/**
 * What would need support. `overhang` is the most that a face leans out, in degrees from upright.
 * `bridge` is the longest span under a flat ceiling, and is infinite where nothing holds the far end.
 * `hanging` counts points that start in the air.
 */
export function supportNeeds(part: Solid) {
  const needs = { overhang: 0, bridge: 0, hanging: 0 };
  const layers = new Map<string, Edge[]>();
  const corners = new Map<string, { isLowest: boolean; down: number }>();
  for (const triangle of trianglesOf(part)) {
    const { area, down } = facing(triangle);
    for (const point of triangle) {
      const corner = corners.get(point.join()) ?? { isLowest: point[2] > 0.001, down: 0 };
      corner.isLowest &&= triangle.every((other) => other === point || other[2] > point[2]);
      corner.down += area ? area * down : 0;
      corners.set(point.join(), corner);
    }
    // A sliver's direction is lost in rounding, and is smaller than a nozzle can draw.
    if (area < 0.02 || triangle.every(([, , z]) => z < 0.001)) continue;
    if (down < 0.9999) {
      needs.overhang = Math.max(needs.overhang, Math.asin(down) * DEGREES);
      continue;
    }
    const level = (triangle[0][2] - 0.02).toFixed(2);
    const edges = layers.get(level) ?? edgesAt(part, Number(level));
    layers.set(level, edges);
    for (const weights of [
      [1, 1, 1],
      [8, 1, 1],
      [1, 8, 1],
      [1, 1, 8],
    ]) {
      const sum = weights[0] + weights[1] + weights[2];
      const point = [0, 1].map((axis) =>
        weights.reduce((at, w, i) => at + (w * triangle[i][axis]) / sum, 0),
      );
      const spans = Array.from({ length: 12 }, (_, i) => (i * Math.PI) / 12).map(
        (angle) => reach(edges, point, angle) + reach(edges, point, angle + Math.PI),
      );
      needs.bridge = Math.max(needs.bridge, Math.min(...spans));
    }
  }
  needs.hanging = [...corners.values()].filter(({ isLowest, down }) => isLowest && down > 0).length;
  return needs;
}

// Playing

/**
 * What a finger meets on its way across a cup: the mouth's width, the steepest slope in degrees,
 * the width of what is level, and the radius of the tightest hollow.
 */
export function scoop(cup: Solid, along: 'x' | 'y') {
  const edges = edgesAt(cup.rotate([0, 0, along === 'x' ? 0 : 90]).rotate([-90, 0, 0]), 0.01);
  const step = 0.25;
  const surface: number[] = [];
  for (let x = 0.01; x < 200; x += step) surface.push(100 - reach(edges, [x, 100], -Math.PI / 2));
  const rim = surface.findIndex((z) => z > Math.max(...surface) - 0.01);
  const slopes = surface.slice(1, rim + 1).map((z, i) => Math.atan((z - surface[i]) / step));
  // A curve is made of facets, so its turn is taken over several.
  const window = 16;
  const radii = slopes.slice(window).map((slope, i) => {
    const length = Math.hypot(window * step, surface[i + window] - surface[i]);
    return slope > slopes[i] ? length / (slope - slopes[i]) : Number.POSITIVE_INFINITY;
  });
  return {
    mouth: 2 * rim * step,
    slope: Math.max(...slopes) * DEGREES,
    level: 2 * step * slopes.filter((slope) => slope * DEGREES < 1).length,
    radius: Math.min(...radii),
  };
}

/** Poured beads fill about 60% of a large vessel, and less of a narrow one. */
const PACKING = 0.5;

/** How many 10 mm beads fill a vessel level with its rim, under its lid if it has one. */
export function beadsHeld(vessel: Solid, lid?: Solid): number {
  const { min, max } = vessel.boundingBox();
  const [x, y] = centreOf(vessel);
  const probe = Manifold.cube([1, 1, 1], true).translate([x, y, (min[2] + max[2]) / 2]);
  const inside = vessel
    .hull()
    .trimByPlane([0, 0, -1], 0.05 - max[2])
    .subtract(vessel)
    .decompose()
    .find((space) => shared(space, probe) > 0.9);
  const volume = (lid && inside ? inside.subtract(lid) : inside)?.volume() ?? 0;
  return Math.floor((volume * PACKING) / ((Math.PI * 10 ** 3) / 6));
}

/** How far the body stays from a top edge, a bottom edge and an upright edge of the box round it. */
export function edgeRelief(body: Solid) {
  const { min, max } = body.boundingBox();
  const gap = (point: Vec3) =>
    body.minGap(Manifold.cube([0.01, 0.01, 0.01], true).translate(point), 30);
  return {
    top: gap([28, min[1], max[2]]),
    bottom: gap([28, min[1], min[2]]),
    upright: gap([min[0], min[1], (min[2] + max[2]) / 2]),
  };
}

// Joints

/** The least distance from a seam of the decks to one of the floors. */
export function seamOffset(items: readonly Item[]): number {
  const seams = (layer: RegExp) =>
    named(items, layer)
      .map((part) => part.boundingBox().min[0])
      .sort((a, b) => a - b)
      .slice(1);
  return Math.min(
    ...seams(/deck/).flatMap((x) => seams(/floor/).map((other) => Math.abs(x - other))),
  );
}

/** For each deck and floor that overlap: the screws that bite 5 mm into one and clamp the other, and their spread. */
export function laps(items: readonly Item[]) {
  const holds = (screw: Solid, deck: Solid, floor: Solid) => {
    const { min, max } = screw.boundingBox();
    const [x, y] = centreOf(screw);
    const thread = Manifold.cylinder(max[2] - min[2], 1.5, 1.5, 24).translate([x, y, min[2]]);
    return (
      shared(thread, deck) > NOTHING &&
      briefly(thread.intersect(deck), sizeOf)[2] >= 5 &&
      shared(screw.translate([0, 0, 0.5]), floor) > NOTHING
    );
  };
  return named(items, /deck/).flatMap((deck) =>
    named(items, /floor/).flatMap((floor) => {
      const [a, b] = [deck.boundingBox(), floor.boundingBox()];
      if (Math.min(a.max[0], b.max[0]) - Math.max(a.min[0], b.min[0]) < 1) return [];
      const xs = named(items, /screw/)
        .filter((screw) => holds(screw, deck, floor))
        .map((screw) => centreOf(screw)[0]);
      return [{ screws: xs.length, spread: Math.max(...xs) - Math.min(...xs) }];
    }),
  );
}

/** How near the lights' wires come to the inputs'. */
export function wireGap(items: readonly Item[]): number {
  const [lights] = named(items, /light_wires/);
  return Math.min(...named(items, /input_wires/).map((wires) => wires.minGap(lights, 50)));
}
