import type { Plugin } from 'vite';
import type { PhraseCode } from '../../base/phrase.ts';
import { CATALOGUES } from '../../words/catalogues.ts';

/** Writes each translation as a list in the order of the English. Its codes would take 5 KB, gzipped. */
export function packedCatalogues(): Plugin {
  const { en, ...translations } = CATALOGUES;
  const codes = Object.keys(en) as PhraseCode[];
  const entries = Object.entries(translations).map(
    ([locale, catalogue]) =>
      `${JSON.stringify(locale)}: keyed(${JSON.stringify(codes.map((code) => catalogue[code]))})`,
  );
  const source = `
    import { ENGLISH } from './en/index.ts';
    const keyed = (list) => Object.fromEntries(Object.keys(ENGLISH).map((code, at) => [code, list[at]]));
    export const CATALOGUES = { en: ENGLISH, ${entries.join()} };`;
  return {
    name: 'packed-catalogues',
    load: (id) => (id.endsWith('/words/catalogues.ts') ? source : undefined),
  };
}
