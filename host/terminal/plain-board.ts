import { opponent, PITS, rowOf, type Seeds, type Side, score, sideName } from '../engine/index.ts';
import { english } from '../words/english.ts';

/** The board in plain ASCII, for pipes, logs and screen readers. */
export function plainBoard(seeds: Seeds, nearest: Side = 'south'): string {
  const cells = (values: readonly (number | string)[]): string =>
    values.map((value) => String(value).padStart(4)).join('');
  const far = opponent(nearest);
  const margin = ' '.repeat(10);
  const labels = PITS.map((pit) => `(${pit})`);
  const stores = `${cells([score(seeds, far)])}${' '.repeat(24)}${cells([score(seeds, nearest)])}`;
  return [
    `${margin} ${cells(labels.toReversed())}`,
    `${margin}${cells(rowOf(seeds, far).reverse())}`,
    `${english(sideName(far))} ${stores}   ${english(sideName(nearest))}`,
    `${margin}${cells(rowOf(seeds, nearest))}`,
    `${margin} ${cells(labels)}`,
  ].join('\n');
}
