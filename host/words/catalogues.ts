import { ENGLISH } from './en/index.ts';
import { SPANISH } from './es/index.ts';
import { FRENCH } from './fr/index.ts';
import type { Catalogue } from './language.ts';
import type { Locale } from './locales.ts';

/** For the build. The app that Node serves fetches only the one that it shows. */
export const CATALOGUES: Readonly<Record<Locale, Catalogue>> = {
  en: ENGLISH,
  es: SPANISH,
  fr: FRENCH,
};
