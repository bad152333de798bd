import { readdirSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
// A thread needs the built files.
import { AnalyzerThread } from '../../../dist/host/node/threads/analyzer-thread.js';
import { threadedAnalyzer } from '../../../dist/host/node/threads/threaded-analyzer.js';
import { legalPits, newGame, RULE_SETS } from '../../../host/engine/index.ts';
import { homeFolderAt } from '../../../host/node/files/home.ts';
import { english } from '../../../host/words/english.ts';
import { tempFolder } from '../../support/cli/cli.ts';

test('a search with no end can be cancelled, and the thread answers again', async () => {
  const analyzer = new AnalyzerThread(Math.random);
  onTestFinished(() => analyzer.stop());
  const game = newGame({ ...RULE_SETS.relay, seeds: 12 });
  await analyzer.choose('beginner', game);
  const cancel = new AbortController();
  const endless = analyzer.assess(game, Infinity, cancel.signal);
  cancel.abort();
  expect((await endless).exact).toBe(false);
  expect(legalPits(game.position, game.rules)).toContain(
    (await analyzer.choose('casual', game)).action,
  );
});

test('a level below master, and rules with no solver, ask for no endgame table', async () => {
  const folder = tempFolder();
  const said = [];
  const analyzer = threadedAnalyzer(homeFolderAt(folder), (message) => said.push(message));
  onTestFinished(() => analyzer.stop());
  await analyzer.choose('casual', newGame(RULE_SETS.kalah));
  await analyzer.prepare(RULE_SETS.relay);
  expect([said, readdirSync(folder)]).toEqual([[], []]);
});

test('stopping rejects a question that is still open', async () => {
  const analyzer = threadedAnalyzer(homeFolderAt(tempFolder()), () => {});
  const open = analyzer.assess(newGame(RULE_SETS.relay), Infinity).catch(({ reason }) => reason);
  await analyzer.stop();
  expect(english(await open)).toBe('Stopped.');
});
