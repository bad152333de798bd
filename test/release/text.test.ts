import { expect, test } from 'vitest';
import { runCli } from '../support/cli/cli.ts';
import { samplePath } from './samples.ts';

test('names with U+FFFD, and marks that the release saved bare, open as they were written', () => {
  expect(runCli(['replay', samplePath('text/game.txt')]).stdout).toContain(
    'Zo\uFFFD (South) v 小\uFFFD明 (North)',
  );
  const { stdout } = runCli(['sim', '--no-web', '--json', '--rules', samplePath('text/rules.txt')]);
  expect(JSON.parse(stdout.split('\n')[0]).rules.name).toBe('„Zo\uFFFD“');
});

test('settings that the release rewrote from another encoding open', () => {
  const { stdout } = runCli(['settings', samplePath('text/rewritten-settings.txt'), '--json']);
  expect(JSON.parse(stdout).settings).toMatchObject({
    'south name': 'Zoë',
    'north name': 'Ann Lee',
    pace: 150,
  });
});
