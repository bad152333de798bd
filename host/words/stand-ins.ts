import type { Phrase, PhraseCode, PhraseValue } from '../base/phrase.ts';

/** A code takes the same values, or fewer. */
type StandIn = PhraseCode | ((values: Phrase['values']) => Phrase);

/** For messages that do not suit a screen, what it says in their place. */
export type StandIns = Readonly<Partial<Record<PhraseCode, StandIn>>>;

/** Phrases inside the phrase are replaced too. */
export function withStandIns({ code, values }: Phrase, standIns: StandIns): Phrase {
  const standIn = standIns[code] ?? code;
  if (typeof standIn === 'function') return standIn(values);
  const replaced = (value: PhraseValue): PhraseValue => {
    if (typeof value !== 'object') return value;
    return 'code' in value ? withStandIns(value, standIns) : value.map(replaced);
  };
  const entries = Object.entries(values ?? {}).map(([name, value]) => [name, replaced(value)]);
  return { code: standIn, ...(values && { values: Object.fromEntries(entries) }) };
}
