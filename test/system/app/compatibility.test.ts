// Both built editions, held to MDN's data on the oldest browsers that they are for.
//
// It knows an API by its name, and not by its options or events. When it fails, do without the
// feature, or list it here as optional.
import { readdirSync, readFileSync } from 'node:fs';
import { parse } from 'acorn';
import { expect, test } from 'vitest';
import { tooNewInScript } from '../../support/compatibility/scripts.ts';
import { tooNewInStyles } from '../../support/compatibility/styles.ts';

/** What a page can do without. */
const OPTIONAL = [
  // It is asked for before it is used, by us,
  ...[
    'navigator.serial',
    'navigator.userActivation',
    'navigator.deviceMemory',
    'navigator.wakeLock',
  ],
  // or by a library.
  ...['.moveBefore', '.getHourCycles', '.detached', '.toBase64', '.toHex', 'Uint8Array.fromHex'],
  ...['Error.captureStackTrace', '.stackTraceLimit'],
  ...['Symbol.dispose', 'Symbol.asyncDispose', 'setImmediate', 'Uint8Array.fromBase64'],
  // These are zod's, MQTT.js's and @preact/signals' own, with the name of something in a browser.
  ...['.when', '.displayName', '.delay', '.dispose'],
  // This is a view's own.
  '.connection',
  // A touch screen has no pointer, nothing to drag, and colours of its own.
  ...['cursor: pointer', 'cursor: default', 'resize', 'resize: none'],
  ...['(forced-colors)', 'forced-color-adjust', 'forced-color-adjust: none'],
  // These turn off what only some browsers do.
  ...['-webkit-tap-highlight-color', '-webkit-touch-callout'],
  // Without these, the page scrolls behind a sheet, and boards that are out of sight are painted.
  ...['overscroll-behavior', 'overscroll-behavior: contain'],
  ...['content-visibility', 'content-visibility: auto', 'overflow-clip-margin'],
];

const SCRIPT = /<script[^>]*>(.*?)<\/script>/gs;
const STYLE = /<style[^>]*>(.*?)<\/style>/gs;
const inside = (html, tag) => [...html.matchAll(tag)].map(([, text]) => text).filter(Boolean);

function built(edition) {
  const folder = new URL(`../../../dist/${edition}/`, import.meta.url);
  const files = (ending) =>
    readdirSync(folder)
      .filter((name) => name.endsWith(ending))
      .map((name) => readFileSync(new URL(name, folder), 'utf8'));
  const [html] = files('.html');
  return {
    scripts: [...files('.js'), ...inside(html, SCRIPT)],
    styles: [...files('.css'), ...inside(html.replace(SCRIPT, ''), STYLE)],
  };
}

const needed = (names) =>
  names.filter((name) => !OPTIONAL.includes(name.replaceAll('worker: ', '')));

test.each(['app', 'site'])('dist/%s needs nothing that the oldest browsers lack', (edition) => {
  const { scripts, styles } = built(edition);
  const found = [...scripts.flatMap(tooNewInScript), ...styles.flatMap(tooNewInStyles)];
  expect(needed(found)).toEqual([]);
  expect(found).toEqual(expect.arrayContaining(['navigator.userActivation', 'cursor: pointer']));
});

test.each(['app', 'site'])('in dist/%s, any browser can read the check of its age', (edition) => {
  const check = built(edition).scripts.find((script) => script.includes('function refuse'));
  expect(parse(check, { ecmaVersion: 5 }).body).toHaveLength(1);
});

test('a use that is planted in a worker of the built page is found', () => {
  const page = built('site').scripts.find((script) => script.includes('deviceMemory'));
  const planted = page.replace('navigator.deviceMemory', 'Promise.withResolvers()');
  expect(needed(tooNewInScript(planted))).toEqual(['worker: Promise.withResolvers']);
});

test.each([
  ['class A { static {} }', 'static block'],
  ['/(?<!a)b/', 'lookbehind'],
  ['RegExp("(?<=a)b")', 'lookbehind'],
  ['new RegExp(`[a--b]`, `v`)', 'flag v'],
  ['/[a--b]/v', 'syntax'],
  ['{ using a = b; }', 'syntax'],
  ['a.toSorted()', '.toSorted'],
  ['a.union(b); ({ union() {} })', '.union'],
  ['a.values().map(b)', 'Iterator.map'],
  ['Object.groupBy(a, b)', 'Object.groupBy'],
  ['URL.canParse(a)', 'URL.canParse'],
  ['AbortSignal.timeout(1)', 'AbortSignal.timeout'],
  ['new CompressionStream(a)', 'CompressionStream'],
  ['window.requestIdleCallback(a)', 'requestIdleCallback'],
  ['navigator.gpu.requestAdapter', 'navigator.gpu'],
  ['a.showPopover()', '.showPopover'],
  ['new Intl.DurationFormat()', 'Intl.DurationFormat'],
])('the script %s is refused', (code, name) => {
  expect(needed(tooNewInScript(code))).toEqual([expect.stringContaining(name)]);
});

test.each([
  ['a { width: 1cqw }', 'cqw'],
  ['a { --b: calc(2 * 1lh) }', 'lh'],
  ['a { color: color-mix(in srgb, red, blue) }', 'color-mix()'],
  ['a { text-wrap: balance }', 'text-wrap'],
  ['a { user-select: none }', 'user-select'],
  ['a { grid-template-rows: subgrid }', 'grid-template-rows: subgrid'],
  ['a { & b { top: 0 } }', 'nesting'],
  ['a:user-invalid { top: 0 }', ':user-invalid'],
  ['@container (min-width: 1px) { a { top: 0 } }', '@container'],
  ['@media (width < 1px) { a { top: 0 } }', 'media range'],
])('the style %s is refused', (css, name) => {
  expect(needed(tooNewInStyles(css))).toContain(name);
});
