// The tests that use these samples see only what a user sees: the package's exports, the built
// program, its files and the wire. Import nothing from host/ or sim/, which are free to change.
import { cpSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { expect } from 'vitest';
import { tempFolder } from '../support/cli/cli.ts';

export function samplePath(name) {
  return fileURLToPath(new URL(`../data/version-1/${name}`, import.meta.url));
}

export function sampleText(name) {
  return readFileSync(samplePath(name), 'utf8');
}

export function jsonLines(text) {
  return text
    .split('\n')
    .filter(Boolean)
    .map((line) => JSON.parse(line));
}

export function sample(name) {
  return (name.endsWith('.jsonl') ? jsonLines : JSON.parse)(sampleText(name));
}

/** A copy of the home folder that the release wrote, removed when the test ends. */
export function releasedHome() {
  const home = tempFolder();
  cpSync(samplePath('home'), home, { recursive: true });
  return home;
}

/** Objects may have gained fields, at any depth. Values and the lengths of lists may not change. */
export function expectKept(today, released, what?: string) {
  expect({ value: today }, what).toMatchObject({ value: released });
}

/** Cuts a message where it goes on to list what is allowed, since more may be allowed now. */
export function withoutChoices(message) {
  return message.replace(
    /(Choose from:|reads up to version|or swap, undo, redo, new, hint).*/,
    '$1',
  );
}
