// Lays seeds in a hollow so that none hides another, and each can be counted.
import type { Point } from './geometry.ts';

export interface Heap {
  readonly size: number;
  /** From the hollow's middle. */
  readonly places: readonly Point[];
}

const FULL_SIZE = 27;
const RIM = 5;
const heaps = new Map<string, Heap>();

export function heapOf(count: number, width: number, height: number): Heap {
  const key = `${count} ${width} ${height}`;
  const heap =
    heaps.get(key) ??
    (count <= 6 ? ring(count, Math.min(width, height)) : packed(count, width, height));
  heaps.set(key, heap);
  return heap;
}

/** A handful lies in a ring, which the eye counts at a glance. */
function ring(count: number, girth: number): Heap {
  const spread = count < 2 ? 0 : 0.56 / Math.sin(Math.PI / count);
  const size = Math.min(FULL_SIZE, (girth / 2 - RIM) / (spread + 0.5));
  const radius = size * spread;
  const places = Array.from({ length: count }, (_, index) => {
    const angle = (2 * Math.PI * index) / count + 0.55;
    return { x: radius * Math.sin(angle), y: -radius * Math.cos(angle) };
  });
  return { size, places };
}

/** More lie in rows along the hollow, from its middle out, as large as will let them all in. */
function packed(count: number, width: number, height: number): Heap {
  const radius = Math.min(width, height) / 2;
  const reach = Math.abs(width - height) / 2;
  for (let size = FULL_SIZE; ; size *= 0.97) {
    const step = size * 1.05;
    const most = Math.ceil((radius + reach) / step) + 1;
    const places: Point[] = [];
    for (let row = -most; row <= most; row++) {
      for (let place = -most; place <= most; place++) {
        const [across, along] = [row * step * 0.87, (place + (row & 1) / 2) * step];
        if (Math.hypot(across, Math.max(0, Math.abs(along) - reach)) + size / 2 > radius - RIM)
          continue;
        places.push(height > width ? { x: across, y: along } : { x: along, y: across });
      }
    }
    if (places.length >= count)
      return {
        size,
        places: places.sort((a, b) => Math.hypot(a.x, a.y) - Math.hypot(b.x, b.y)).slice(0, count),
      };
  }
}
