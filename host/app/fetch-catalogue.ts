import type { Catalogue } from '../words/language.ts';
import type { Locale } from '../words/locales.ts';

/** A host that has hung must not hold up the next try for good. */
const TIMEOUT_MS = 15_000;

/** From the host that served the page. It is data and no module, since a browser may never retry a failed import. */
export async function fetchCatalogue(locale: Locale): Promise<Catalogue> {
  const timeout = new AbortController();
  setTimeout(() => timeout.abort(), TIMEOUT_MS);
  const response = await fetch(`words.${locale}.json`, { signal: timeout.signal });
  if (!response.ok) throw new Error(response.statusText);
  return response.json();
}
