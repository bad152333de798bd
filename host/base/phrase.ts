/**
 * Each code, and the values that it takes. The catalogue in `words/` adds its own to this, so a
 * phrase is checked by the compiler although nothing down here imports a word.
 */
// biome-ignore lint/suspicious/noEmptyInterface: only an interface can be added to
export interface Phrases {}

export type PhraseCode = keyof Phrases;

/** An array is said as a list, with commas. */
export type PhraseValue = string | number | boolean | Phrase | readonly PhraseValue[];

/** Something to be said, as plain JSON. Only a screen turns it into words. */
export interface Phrase {
  readonly code: PhraseCode;
  readonly values?: Readonly<Record<string, PhraseValue>>;
}

/** What follows a code in a call: its values, if it takes any. */
export type ValuesFor<Code extends PhraseCode> = keyof Phrases[Code] extends never
  ? []
  : [values: Phrases[Code]];

export function phrase<Code extends PhraseCode>(code: Code, ...[values]: ValuesFor<Code>): Phrase {
  return values ? { code, values } : { code };
}

/** Text that is worded already: a name, the system's own message, the command line's English. */
export function verbatim(text: string): Phrase {
  return phrase('verbatim', { text });
}

/** Whole sentences, one after another. Those that are missing are passed over. */
export function paragraph(...sentences: (Phrase | false | undefined)[]): Phrase {
  const [first = verbatim(''), ...rest] = sentences.filter((sentence) => !!sentence);
  return rest.reduce((before, next) => phrase('paragraph', { before, next }), first);
}

export function samePhrase(a: Phrase | undefined, b: Phrase | undefined): boolean {
  return JSON.stringify(a) === JSON.stringify(b);
}
