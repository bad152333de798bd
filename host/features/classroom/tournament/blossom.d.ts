// This package has no types of its own.

declare module 'edmonds-blossom-fixed' {
  /** Takes edges as two vertices and a weight. Gives each vertex's mate, or -1. */
  export default function blossom(edges: [number, number, number][], largest: boolean): number[];
}
