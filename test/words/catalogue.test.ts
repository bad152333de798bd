import { readdirSync, readFileSync } from 'node:fs';
import { IntlMessageFormat } from 'intl-messageformat';
import { expect, test } from 'vitest';
import { paragraph, phrase, verbatim } from '../../host/base/phrase.ts';
import { ENGLISH } from '../../host/words/en/index.ts';
import { SITE_ENGLISH } from '../../host/words/en/site-index.ts';
import { languageOf } from '../../host/words/language.ts';
import { messagesOf } from './faults.ts';

const FOLDER = new URL('../../host/words/en/', import.meta.url);

test('every message is well formed', () => {
  for (const [code, message] of Object.entries(messagesOf(ENGLISH)))
    expect(
      () => new IntlMessageFormat(message, 'en', undefined, { ignoreTag: true }),
      code,
    ).not.toThrow();
});

test('no code is in two topics', async () => {
  const topics = readdirSync(FOLDER).filter((name) => !name.endsWith('index.ts'));
  const modules = await Promise.all(topics.map((name) => import(new URL(name, FOLDER).href)));
  const codes = modules.flatMap((topic) => Object.values(topic).flatMap(Object.keys));
  expect(codes.filter((code, index) => codes.indexOf(code) < index)).toEqual([]);
});

test('every message is used', () => {
  const source = ['host', 'sim']
    .flatMap((top) => readdirSync(top, { recursive: true }).map((name) => `${top}/${name}`))
    .filter((path) => /\.tsx?$/.test(path) && !/words.(en|es|fr)./.test(path))
    .map((path) => readFileSync(path, 'utf8'))
    .join('\n');
  // A code may be put together, as in `menu-${kind}`.
  const patterns = [...source.matchAll(/`([a-z-]*)\$\{[^`]*\}([a-z-]*)`/g)]
    .filter(([, start, end]) => start.endsWith('-') || end.startsWith('-'))
    .map(([, start, end]) => new RegExp(`^${start}.+${end}$`));
  const quoted = new Set(source.match(/(?<=['"])[\w-]+(?=['"])/g));
  const used = (code) => quoted.has(code) || patterns.some((pattern) => pattern.test(code));
  expect(Object.keys(ENGLISH).filter((code) => !used(code))).toEqual([]);
});

test('a value stays text, whatever is in it', () => {
  const name = "{pit} '{' <b># ";
  expect(phrase('starts', { name })).toSay(`${name} starts.`);
});

test('a plural follows the language, and a phrase inside another is said in it too', () => {
  const french = languageOf(
    'fr',
    {
      ...ENGLISH,
      'seed-count': '{seeds, plural, one {# graine} other {# graines}}',
    },
    'app',
  );
  const counts = [0, 2].map((seeds) => phrase('seed-count', { seeds }));
  expect(french(paragraph(...counts, undefined, verbatim('!')))).toBe('0 graine 2 graines !');
  expect(counts[0]).toSay('0 seeds');
});

test("whatever a table can refuse with is in the browser edition's English", () => {
  const folders =
    'base text engine table mqtt features/mirror features/classroom/pupil features/simulator';
  const source = folders
    .split(' ')
    .flatMap((top) =>
      readdirSync(`host/${top}`, { recursive: true }).map((name) => `host/${top}/${name}`),
    )
    .filter((path) => /\.ts$/.test(path) && !/.(page|site|client)./.test(path))
    .map((path) => readFileSync(path, 'utf8'))
    .join('\n');
  const others = Object.keys(ENGLISH).filter((code) => !(code in SITE_ENGLISH));
  expect(others.filter((code) => code.includes('-') && source.includes(`'${code}'`))).toEqual([]);
});
