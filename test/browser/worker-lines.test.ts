import { expect, onTestFinished, test, vi } from 'vitest';
import { linesPair } from '../support/site/lines.ts';

test('calls and plain messages keep one order, and neither end hears another round', async () => {
  const { page, worker } = linesPair();
  const heard = [];
  const hear = (text) => heard.push(text);
  page.connect('host', { hear });
  page.open('app', { round: 2 }).received.subscribe(hear);
  const host = worker.connect('host');
  const older = worker.open('app', { round: 1 });
  older.send('of the round before');
  const newer = worker.open('app', { round: 2 });
  older.send('from a line that was replaced');
  void host.hear.asEvent('first');
  newer.send('second');
  await host.hear('third');
  expect(heard).toEqual(['first', 'second', 'third']);
});

test('a bug in a function is reported, though its caller waits for no reply', async () => {
  const reportError = vi.fn();
  vi.stubGlobal('reportError', reportError);
  onTestFinished(() => vi.unstubAllGlobals());
  const { page, worker } = linesPair();
  page.connect('host', { fail: () => null.field, ping() {} });
  const host = worker.connect('host');
  void host.fail.asEvent();
  await host.ping();
  expect(reportError.mock.calls).toEqual([[expect.any(TypeError)]]);
});
