import { expect, test } from 'vitest';
import { phrase } from '../../host/base/phrase.ts';
import { serialHandshakeProblem, versionProblem } from '../../host/board/serial/problems.ts';
import { describeSilence, SITE_WORDING } from '../../host/site/wording.ts';
import { english } from '../../host/words/english.ts';
import { withStandIns } from '../../host/words/stand-ins.ts';

test.each([
  serialHandshakeProblem('USB 2341:0043', 'nothing'),
  serialHandshakeProblem('USB 2341:0043', 'junk'),
  versionProblem('USB 2341:0043', { protocol: 1, firmware: '0.1.0', offers: [] }),
  versionProblem('USB 2341:0043', { protocol: 99, firmware: '9.0.0', offers: [] }),
  phrase('setup-notice-damaged'),
  phrase('setup-notice-overridden', { keys: 'board pixels' }),
])('in the browser edition, $code names a button and no command', (problem) => {
  const words = english(withStandIns(problem, SITE_WORDING));
  expect(words).toContain(`“${english(phrase('board-set-up-or-check'))}”`);
  expect(words).not.toMatch(/--|sowlight |host/);
});

test.each([
  ['wss://far.test/mqtt', /broker at wss.*certificate/],
  ['ws://far.test/mqtt', /broker at ws.*the network and the address\.$/],
  ['wss://desk.test/mqtt', /^The host is out of reach.*stopped\.$/],
])('a page that cannot reach %s suggests only what can be the cause', (url, words) => {
  expect(describeSilence(url, 'wss://desk.test/mqtt')).toSay(words);
});
