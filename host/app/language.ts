// The one place where a page words a phrase. Words are asked for as a component is drawn, and never
// as a module loads or into state, since the language can change at any time.
import { signal } from '@preact/signals';
import { type ComponentChild, h, isValidElement, type VNode } from 'preact';
import type { Phrase, PhraseCode, Phrases, PhraseValue, ValuesFor } from '../base/phrase.ts';
import { phrase } from '../base/phrase.ts';
import {
  type Language,
  languageOf,
  type PartialCatalogue,
  type ScreenKind,
} from '../words/language.ts';
import type { Locale } from '../words/locales.ts';

export const shownLocale = signal<Locale>('en');

/** Stands on both sides of a name, or of an element's name, while its sentence is worded. No name can hold it. */
const SLOT = '\0';

/** A component that words a phrase reads this, and so is drawn again in a new language. */
const languages = signal<Record<'plain' | 'withSlots' | 'setup', Language>>();

export function wordIn(locale: Locale, catalogue: PartialCatalogue, screen: ScreenKind): void {
  languages.value = {
    plain: languageOf(locale, catalogue, screen),
    withSlots: languageOf(locale, { ...catalogue, verbatim: `${SLOT}{text}${SLOT}` }, screen),
    setup: languageOf(locale, catalogue, 'setup'),
  };
  shownLocale.value = locale;
}

export const say: Language = (message) => languages.value?.plain(message) ?? '';

/** As `say`, on the page for setting up a board, whose own steps are the remedies. */
export const sayInSetup: Language = (message) => languages.value?.setup(message) ?? '';

export function t<Code extends PhraseCode>(code: Code, ...values: ValuesFor<Code>): string {
  return say(phrase(code, ...values));
}

/** As `t`, but a value may be an element, such as a name in `<bdi>`, which lands where the sentence wants it. */
export function richText<Code extends PhraseCode>(
  code: Code,
  values: Record<keyof Phrases[Code], PhraseValue | VNode>,
): ComponentChild[] {
  const elements = new Map<string, VNode>();
  const plain: Record<string, PhraseValue> = {};
  for (const [name, value] of Object.entries<PhraseValue | VNode>(values)) {
    if (isValidElement(value)) elements.set(name, value);
    plain[name] = isValidElement(value) ? SLOT + name + SLOT : value;
  }
  return say({ code, values: plain })
    .split(SLOT)
    .map((part, index) => (index % 2 ? elements.get(part) : part));
}

/** As `say`, but each name that someone typed is in a `<bdi>`, which a browser does not translate. */
export function sayWithNames(message: Phrase): ComponentChild[] {
  return (languages.value?.withSlots(message) ?? '')
    .split(SLOT)
    .map((part, index) => part && (index % 2 ? h('bdi', null, part) : part))
    .filter(Boolean);
}
