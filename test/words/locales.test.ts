import { expect, test } from 'vitest';
import { phrase } from '../../host/base/phrase.ts';
import { CATALOGUES } from '../../host/words/catalogues.ts';
import { languageOf } from '../../host/words/language.ts';
import { bestLocale, regionalTag } from '../../host/words/locales.ts';

test.each([
  [['es-MX', 'en'], 'es', 'es-MX'],
  [['de-DE', 'FR-ca', 'es'], 'fr', 'FR-ca'],
  [['es-419'], 'es', 'es-419'],
  [['en-GB', 'fr'], 'en', 'en-GB'],
  [['en-US@posix'], 'en', 'en'],
  [['est', 'fry', 'constructor'], 'en', 'en'],
  [[], 'en', 'en'],
])('a browser that asks for %j gets %s, with the formats of %s', (tags, locale, region) => {
  expect([bestLocale(tags), regionalTag(locale, tags)]).toEqual([locale, region]);
});

test.each(Object.entries(CATALOGUES))(
  'in %s, a number is written as Intl has it',
  (locale, words) => {
    const say = languageOf(locale, words, 'app');
    for (const page of [0, 7, 999, 1000, 12_345, 2.5, -3])
      expect(say(phrase('games-page', { page }))).toContain(` ${page.toLocaleString(locale)}`);
  },
);
