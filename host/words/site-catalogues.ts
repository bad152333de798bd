import { SITE_ENGLISH } from './en/site-index.ts';
import { SITE_SPANISH } from './es/site-index.ts';
import { SITE_FRENCH } from './fr/site-index.ts';
import type { PartialCatalogue } from './language.ts';
import type { Locale } from './locales.ts';

/** The browser edition holds every language, but none of the topics that need a Node host. */
export const SITE_CATALOGUES: Readonly<Record<Locale, PartialCatalogue>> = {
  en: SITE_ENGLISH,
  es: SITE_SPANISH,
  fr: SITE_FRENCH,
};
