// Which language this page is in: the one that was picked in this browser, or else the browser's own.
import { Alarm } from '../base/clock.ts';
import type { Catalogue, ScreenKind } from '../words/language.ts';
import { bestLocale, LOCALES, type Locale, regionalTag } from '../words/locales.ts';
import { shownLocale, wordIn } from './language.ts';
import { Observable, recall, remember } from './observable.ts';
import { pageClock } from './page-clock.ts';

const KEY = 'language';
const RETRY_MS = 1000;

/** Rejects if the catalogue cannot be had just now. */
export type CatalogueSource = (locale: Locale) => Promise<Catalogue>;

let picked = LOCALES.find((locale) => locale === recall(KEY));

export const wantedLocale = new Observable<Locale>(picked ?? bestLocale(navigator.languages));
/** The wanted language could not be had, and is being tried again. The one that is shown stays. */
export const languageDelayed = new Observable(false);

export function pickLocale(locale: Locale): void {
  picked = locale;
  remember(KEY, locale);
  wantedLocale.set(locale);
}

/** The language that is shown, with the browser's region: `es-MX`. */
export function pageRegion(): string {
  return regionalTag(shownLocale.value, navigator.languages);
}

/** Keeps the page in the wanted language. Nothing can be worded until this has resolved. */
export function followLanguage(source: CatalogueSource, screen: ScreenKind): Promise<void> {
  const known = new Map<Locale, Catalogue>();
  const retry = new Alarm(pageClock);
  const show = async (): Promise<void> => {
    const locale = wantedLocale.value;
    const catalogue = known.get(locale) ?? (await source(locale).catch(() => undefined));
    if (catalogue) known.set(locale, catalogue);
    if (locale !== wantedLocale.value) return;
    languageDelayed.set(!catalogue);
    if (!catalogue) return retry.set(RETRY_MS, show);
    document.documentElement.lang = locale;
    wordIn(locale, catalogue, screen);
  };
  wantedLocale.changes.subscribe(show);
  addEventListener('languagechange', () =>
    wantedLocale.set(picked ?? bestLocale(navigator.languages)),
  );
  void show();
  return new Promise((resolve) => shownLocale.changes.subscribe(() => resolve()));
}
