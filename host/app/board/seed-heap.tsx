import type { JSX } from 'preact';
import { heapOf } from './heap.ts';
import './seed-heap.css';

const COLORS = 6;

interface SeedHeapProps {
  readonly count: number;
  readonly width: number;
  readonly height: number;
  /** How wide a seed is where it has room. */
  readonly seed: number;
  /** Varies the colours from one hollow to the next. */
  readonly salt: number;
}

export function SeedHeap({ count, width, height, seed, salt }: SeedHeapProps): JSX.Element {
  const { size, places } = heapOf(count, width, height, seed);
  return (
    <span class="heap" style={{ '--size': size }}>
      {places.map(({ x, y }, index) => (
        <i
          key={index}
          class={`seed seed-${(salt * 2 + index * 5 + Math.floor(index / 7)) % COLORS}`}
          style={{ '--x': x, '--y': y }}
        />
      ))}
    </span>
  );
}
