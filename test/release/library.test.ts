import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import * as engine from 'sowlight';
import * as sim from 'sowlight/sim';
import { expect, test } from 'vitest';
import { instances, kindOf, outcomeOf } from './library.ts';
import { expectKept, sample, withoutChoices } from './samples.ts';

const require = createRequire(import.meta.url);
const released = sample('exports.json');
const calls = sample('calls.jsonl');

function kindsIn(object, names) {
  return Object.fromEntries(Object.keys(names).map((name) => [name, kindOf(object[name])]));
}

test('the package has its released name, program and entry points', () => {
  const manifest = require('sowlight/package.json');
  const { name, type, bin, exports } = released.package;
  expectKept(manifest, { name, type, bin });
  for (const entry of exports) {
    expect(existsSync(require.resolve(`sowlight${entry.slice(1)}`)), entry).toBe(true);
  }
});

test('every released export is still there, and of the same kind', () => {
  expect(kindsIn(engine, released.sowlight)).toEqual(released.sowlight);
  expect(kindsIn(sim, released['sowlight/sim'])).toEqual(released['sowlight/sim']);
});

test.each(Object.keys(released.members))('a %s has every released member', (name) => {
  expect(kindsIn(instances()[name], released.members[name])).toEqual(released.members[name]);
});

test('the constants have their released values', () => {
  expectKept({ ...engine }, released.constants);
});

test.each([...new Set(calls.map(({ call }) => call))])(
  '%s gives and throws what it did in the release',
  (name) => {
    const comparable = ({ gives, throws }) => ({
      gives,
      throws: throws && { ...throws, message: withoutChoices(throws.message) },
    });
    for (const recorded of calls.filter(({ call }) => call === name)) {
      const today = outcomeOf(recorded);
      expectKept(comparable(today), comparable(recorded), JSON.stringify(recorded.args));
    }
  },
);

test('a program can make a GameError of its own from a code and a message', () => {
  const error = new engine.GameError('empty-pit', 'Try {another} pit.');
  expect(error).toBeInstanceOf(Error);
  expect(error.code).toBe('empty-pit');
  expect(error.message).toBe('Try {another} pit.');
  expect(String(error)).toBe('GameError: Try {another} pit.');
});

test('TypeScript written against the release still compiles', () => {
  const tsc = join(dirname(require.resolve('typescript/package.json')), 'bin', 'tsc');
  const project = fileURLToPath(new URL('consumer', import.meta.url));
  expect(spawnSync(process.execPath, [tsc, '-p', project], { encoding: 'utf8' })).toMatchObject({
    status: 0,
    stdout: '',
  });
});
