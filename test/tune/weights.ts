// What both tuners do with their samples.
import { writeFileSync } from 'node:fs';

/**
 * Least squares, by Gauss-Seidel on the normal equations. A sample's `terms` are the weights that it
 * reads, each with its share. A weight keeps its `old` value as firmly as `inertia` samples would hold it.
 */
export function fitWeights(samples, old, inertia) {
  const size = old.length;
  const weights = Float64Array.from(old);
  const products = new Float64Array(size * size);
  const sums = weights.map((weight) => inertia * weight);
  for (const { terms, target } of samples)
    for (const { at, share } of terms) {
      sums[at] += share * target;
      for (const other of terms) products[at * size + other.at] += share * other.share;
    }
  for (let at = 0; at < size; at++) products[at * size + at] += inertia;
  for (let round = 0; round < 1500; round++)
    for (let at = 0; at < size; at++) {
      let miss = sums[at];
      for (let other = 0; other < size; other++)
        miss -= products[at * size + other] * weights[other];
      weights[at] += miss / products[at * size + at];
    }
  return Array.from(weights, Math.round);
}

/** Writes `weights.ts` in this folder of `host/opponent`. `layout` is the file there that explains the lines. */
export function writeWeights(weights, { folder, name, script, layout, perLine }) {
  const lines = Array.from({ length: weights.length / perLine }, (_, line) =>
    weights.slice(perLine * line, perLine * (line + 1)).join(', '),
  );
  writeFileSync(
    new URL(`../../host/opponent/${folder}/weights.ts`, import.meta.url),
    `// Written by \`npm run ${script}\`. ${layout} gives the layout.

// biome-ignore format: a line here is a line of the layout
export const ${name}: readonly number[] = [
${lines.map((line) => `  ${line},`).join('\n')}
];
`,
  );
}
