import { readFileSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { boardFrom } from '../../host/board-setup/board-setup.ts';
import { homeFolderAt } from '../../host/node/files/home.ts';
import { ManualClock } from '../../host/node/manual-clock.ts';
import {
  DEFAULT_SETTINGS,
  parseSettings,
  readSettings,
  settingsPath,
  settingsTemplate,
  writeSettings,
} from '../../host/store/settings.ts';
import { SettingsKeeper } from '../../host/store/settings-keeper.ts';
import { tempFolder } from '../support/cli/cli.ts';

const SAMPLE = readFileSync('test/data/version-1/settings.txt', 'utf8');

function homeWith(content) {
  const home = homeFolderAt(tempFolder());
  writeFileSync(settingsPath(home), content);
  return home;
}

test('version 1 settings open, each board has its own, and flags override them', () => {
  const settings = parseSettings(SAMPLE);
  expect(settings).toMatchObject({
    rules: 'relay',
    'north name': 'Team # 2',
    'board port': 'COM3',
  });
  expect(boardFrom({ kind: 'board', attached: true, brightness: 5 }, settings)).toMatchObject({
    wiring: { polarity: 'high', pixelsPerHollow: 8, brightness: 5, maxMilliamps: 1500 },
    controls: {
      pieces: 'sensed',
      pace: 150,
      sensors: { flickerMs: 40, dwellMs: 450, quietMs: 900, dropMs: 1200, gestureMs: 3000 },
    },
  });
  expect(boardFrom({ kind: 'simulator', attached: true }, settings).wiring.pixelsPerHollow).toBe(
    12,
  );
});

test('the template changes nothing, and each of its lines can be switched on', () => {
  expect(parseSettings(settingsTemplate())).toEqual(DEFAULT_SETTINGS);
  const all = parseSettings(settingsTemplate().replace(/^# (?=[a-z ]+:)/gm, ''));
  expect(Object.values(all)).not.toContain(undefined);
});

test.each([
  ['UTF-8 with a BOM', Buffer.from(`\uFEFF${SAMPLE}`)],
  ['UTF-16', Buffer.from(`\uFEFF${SAMPLE}`, 'utf16le')],
  ['big-endian UTF-16', Buffer.from(`\uFEFF${SAMPLE}`, 'utf16le').swap16()],
])('a file in %s reads the same', (_, bytes) => {
  expect(readSettings(homeWith(bytes))).toEqual(parseSettings(SAMPLE));
});

test.each([
  ['sensor dwell: 30 ms', '"sensor flicker" (45 ms) must be less than "sensor dwell"'],
  ['board pixels: 12\nboard current cap: 100mA', 'must be over 168 mA'],
  [
    'pace: 100\nbord brightness: 5',
    'settings.txt: Line 2: There is no key "bord brightness". Did you mean "board brightness"?',
  ],
  [Buffer.from(SAMPLE, 'utf16le'), 'not in UTF-8'],
  [Buffer.from(SAMPLE, 'latin1'), 'settings.txt: This file is not in UTF-8.'],
  ['#'.repeat(1_000_001), 'over 1 MB'],
  ['{\\rtf1\\ansi', 'Save it as plain text'],
])('mistake %# is named', (text, message) => {
  expect(() => readSettings(homeWith(text))).toFailWith(message);
});

test('writing changes the given keys, and keeps comments and line endings', () => {
  const home = homeWith('# mine\r\nBoard_Brightness = 40  # dark room\r\npace: 50\r\nseeds: 3');
  writeSettings(home, {
    'board brightness': 90,
    pace: undefined,
    'south name': '# 1',
  });
  expect(readFileSync(settingsPath(home), 'utf8')).toBe(
    '# mine\r\nboard brightness: 90  # dark room\r\n# pace: 50\r\nseeds: 3\r\nversion: 1\r\nsouth name: "# 1"\r\n',
  );
  expect(readSettings(home)).toEqual({
    ...DEFAULT_SETTINGS,
    'board brightness': 90,
    seeds: 3,
    'south name': '# 1',
  });
});

test('a wrong value is not written', () => {
  const home = homeWith(SAMPLE);
  expect(() => writeSettings(home, { pace: 1 })).toFailWith('from 25 to 400');
  expect(() => writeSettings(home, { 'south name': 'a\npace: 30' })).toFailWith('one line');
  expect(readFileSync(settingsPath(home), 'utf8')).toBe(SAMPLE);
});

test('a setting changed during play is saved within a second, or on stopping', async () => {
  const [home, clock] = [homeWith('pace: 50'), new ManualClock()];
  const keeper = new SettingsKeeper(home, clock, expect.unreachable);
  keeper.keep({ pace: 60 });
  keeper.keep({ pace: 70 });
  expect(readSettings(home).pace).toBe(50);
  await clock.advance(1000);
  expect(readSettings(home).pace).toBe(70);
  keeper.keep({ 'board brightness': 9 });
  keeper.stop();
  expect(readSettings(home)).toMatchObject({ pace: 70, 'board brightness': 9 });
});

test('a file in an older encoding is never rewritten', () => {
  const bytes = Buffer.from('pace: 50\n# Zo\xeb\x92s board\n', 'latin1');
  const home = homeWith(bytes);
  expect(() => writeSettings(home, { pace: 60 })).toFailWith('not in UTF-8');
  expect(readFileSync(settingsPath(home))).toEqual(bytes);
});
