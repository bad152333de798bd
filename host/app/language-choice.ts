// Which language this page is in: the one that was picked in this browser, or else the browser's own.
import { signal } from '@preact/signals';
import { Alarm } from '../base/clock.ts';
import type { PartialCatalogue, ScreenKind } from '../words/language.ts';
import { bestLocale, LOCALES, type Locale, regionalTag } from '../words/locales.ts';
import { shownLocale, wordIn } from './language.ts';
import { pageClock } from './page-clock.ts';
import { recall, remember } from './remembered.ts';

const KEY = 'language';
const RETRY_MS = 1000;

/** Rejects if the catalogue cannot be had just now. */
export type CatalogueSource = (locale: Locale) => Promise<PartialCatalogue>;

let picked = LOCALES.find((locale) => locale === recall(KEY));

export const wantedLocale = signal<Locale>(picked ?? bestLocale(navigator.languages));
/** The wanted language could not be had, and is being tried again. The one that is shown stays. */
export const languageDelayed = signal(false);

export function pickLocale(locale: Locale): void {
  picked = locale;
  remember(KEY, locale);
  wantedLocale.value = locale;
}

/** The language that is shown, with the browser's region: `es-MX`. */
export function pageRegion(): string {
  return regionalTag(shownLocale.value, navigator.languages);
}

/** Keeps the page in the wanted language. Nothing can be worded until this has resolved. */
export function followLanguage(source: CatalogueSource, screen: ScreenKind): Promise<void> {
  const known = new Map<Locale, PartialCatalogue>();
  const retry = new Alarm(pageClock);
  addEventListener('languagechange', () => {
    wantedLocale.value = picked ?? bestLocale(navigator.languages);
  });
  return new Promise((resolve) => {
    const show = async (): Promise<void> => {
      const locale = wantedLocale.value;
      const catalogue = known.get(locale) ?? (await source(locale).catch(() => undefined));
      if (catalogue) known.set(locale, catalogue);
      if (locale !== wantedLocale.value) return;
      languageDelayed.value = !catalogue;
      if (!catalogue) return retry.set(RETRY_MS, show);
      document.documentElement.lang = locale;
      wordIn(locale, catalogue, screen);
      resolve();
    };
    wantedLocale.subscribe(show);
  });
}
