import { type Formatters, IntlMessageFormat } from 'intl-messageformat';
import type { Phrase, PhraseCode, PhraseValue } from '../base/phrase.ts';

/** The command line, the app that Node serves, the browser edition, and that edition's page for setting up a board. */
export type ScreenKind = 'terminal' | 'app' | 'site' | 'setup';

/**
 * A message whose remedy depends on the screen. Every screen says the cause, and then the remedy that
 * it can offer. Where screens also tell the cause differently, each has the whole message.
 */
interface CauseAndRemedies {
  readonly cause?: string;
  /** Only this may name a flag, a command or a file of the home folder. */
  readonly terminal: string;
  readonly page?: string;
  /** The browser edition says this in place of `page`. */
  readonly site?: string;
  /** The page for setting up a board says this in place of `site`. */
  readonly setup?: string;
}

export type Catalogue = Readonly<Record<PhraseCode, string | CauseAndRemedies>>;

/** Lacks some topics. In place of a message of theirs, it says that a Node host is needed. */
export type PartialCatalogue = Partial<Catalogue> & Pick<Catalogue, 'at-host' | 'needs-node-host'>;

/** A topic in another language. The compiler refuses a code or a remedy that is missing or spare. */
export type Translation<Topic> = {
  readonly [Code in keyof Topic]: Topic[Code] extends string ? string : Translation<Topic[Code]>;
};

/** Puts a phrase into words. Values are text to it, and never markup or another message. */
export type Language = (phrase: Phrase) => string;

/** The message as that screen says it, with its values still to be filled in. */
export function messageOn(
  screen: ScreenKind,
  catalogue: PartialCatalogue,
  code: PhraseCode,
): string {
  const entry = catalogue[code] ?? catalogue['needs-node-host'];
  if (typeof entry === 'string') return entry;
  const { cause, terminal, page, site = page, setup = site } = entry;
  // A Node host has a terminal, though perhaps in another room. The browser edition has none.
  const app = page ?? `${catalogue['at-host']} ${terminal}`;
  const parts = [cause, { terminal, app, site, setup }[screen]].filter(Boolean);
  return parts.join(' ') || messageOn(screen, catalogue, 'needs-node-host');
}

// The first use of `Intl.NumberFormat` takes a fifth of the time that Node needs to start, and most
// commands can do without it. The library would use it to find out that our locales exist.
IntlMessageFormat.resolveLocale = (locale) => new Intl.Locale(String(locale));

/** What all the messages of a language share. */
function formattersOf(locale: string): Formatters {
  let numbers: Intl.NumberFormat | undefined;
  const format = (value: number): string => {
    // Each of our languages writes these as bare digits.
    if (/^\d{1,3}$/.test(String(value))) return String(value);
    numbers ??= new Intl.NumberFormat(locale);
    return numbers.format(value);
  };
  const plurals = new Intl.PluralRules(locale);
  return {
    getNumberFormat: (_, style) =>
      style
        ? new Intl.NumberFormat(locale, style as Intl.NumberFormatOptions)
        : ({ format } as Intl.NumberFormat),
    getPluralRules: (_, style) =>
      style?.type === 'ordinal' ? new Intl.PluralRules(locale, style) : plurals,
    getDateTimeFormat: (_, style) => new Intl.DateTimeFormat(locale, style),
  };
}

/** A message is parsed when it is first said, so a catalogue costs nothing at start-up. */
export function languageOf(
  locale: string,
  catalogue: PartialCatalogue,
  screen: ScreenKind,
): Language {
  const formats = new Map<PhraseCode, IntlMessageFormat>();
  const options = { ignoreTag: true, formatters: formattersOf(locale) };
  const worded = (value: PhraseValue): string | number | boolean => {
    if (typeof value !== 'object') return value;
    return 'code' in value ? say(value) : value.map(worded).join(', ');
  };
  const say: Language = ({ code, values = {} }) => {
    const format =
      formats.get(code) ??
      new IntlMessageFormat(messageOn(screen, catalogue, code), locale, undefined, options);
    formats.set(code, format);
    const entries = Object.entries(values).map(([name, value]) => [name, worded(value)]);
    return [format.format(Object.fromEntries(entries))].flat().join('');
  };
  return say;
}

/** The terminal's English, for a phrase that may come from another host. It throws for a code that the catalogue lacks. */
export function strictEnglish(catalogue: PartialCatalogue): Language {
  const say = languageOf('en', catalogue, 'terminal');
  const isKnown = (value: PhraseValue): boolean => {
    if (typeof value !== 'object') return true;
    if (!('code' in value)) return value.every(isKnown);
    return Object.hasOwn(catalogue, value.code) && Object.values(value.values ?? {}).every(isKnown);
  };
  return (said) => {
    if (!isKnown(said)) throw new Error('The phrase is not in the catalogue.');
    return say(said);
  };
}
