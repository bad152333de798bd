import { type Phrase, phrase } from '../base/phrase.ts';

/** What other mancala games call things, and our word for each. */
const OTHER_NAMES = new Map([
  ['abapa', 'oware'],
  ['awale', 'oware'],
  ['awari', 'oware'],
  ['avalanche', 'relay'],
  ['multi-lap', 'relay'],
  ['capture', 'kalah'],
  ['classic', 'kalah'],
  ['mancala', 'kalah'],
]);

/** A word with its case, spaces, underscores and hyphens taken out, for comparing. */
export function folded(text: string): string {
  if (/^[a-z]*$/.test(text)) return text;
  return text.toLowerCase().replace(/[\s_\p{Pd}\p{Cf}]/gu, '');
}

/** The word that `text` most likely stands for: a few slips away, or one that it begins or ends. */
function nearest(text: string, words: readonly string[]): string | undefined {
  const typed = folded(text).slice(0, 60);
  const [best] = words
    .map((word) => ({ word, slips: slipsBetween(typed, folded(word)) }))
    .sort((a, b) => a.slips - b.slips);
  if (best && best.slips <= Math.max(1, typed.length / 3)) return best.word;
  if (typed.length < 3) return undefined;
  return words.find((word) => folded(word).includes(typed) || typed.startsWith(folded(word)));
}

export function didYouMean(text: string, words: readonly string[]): Phrase | undefined {
  const others = [...OTHER_NAMES].flatMap(([other, ours]) => (words.includes(ours) ? [other] : []));
  const found = nearest(text, [...words, ...others]);
  const word = found && !words.includes(found) ? OTHER_NAMES.get(found) : found;
  return word ? phrase('did-you-mean', { word }) : undefined;
}

/** Letters added, dropped, changed, or exchanged with their neighbour. */
function slipsBetween(a: string, b: string): number {
  const costs: number[][] = [];
  const cost = (i: number, j: number): number => costs[i]?.[j] ?? Infinity;
  for (let i = 0; i <= a.length; i++) {
    const row = [i];
    costs.push(row);
    for (let j = 1; j <= b.length; j++) {
      const exchanged = a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1];
      row[j] = Math.min(
        cost(i - 1, j) + 1,
        cost(i, j - 1) + 1,
        cost(i - 1, j - 1) + (a[i - 1] === b[j - 1] ? 0 : 1),
        exchanged ? cost(i - 2, j - 2) + 1 : Infinity,
      );
    }
  }
  return cost(a.length, b.length);
}
