import { expect, test, vi } from 'vitest';
import { Failure } from '../../host/base/errors.ts';
import { RelayedAnalyzer } from '../../host/browser/relayed-analyzer.ts';
import { linesPair } from '../support/site/lines.ts';
import { makeTable } from '../support/table.ts';

const { game } = makeTable().state;

function analyzerAt(relay, signal = new AbortController().signal) {
  const { page, worker } = linesPair();
  page.connect('analyzer', relay);
  return new RelayedAnalyzer(
    () => 0,
    worker.connect('analyzer'),
    () => signal,
  );
}

test('pondering ends once the page is hidden, and does not begin again', async () => {
  const hidden = new AbortController();
  const asked = [];
  const analyzer = analyzerAt(
    {
      ask: (_, job) =>
        job.question.type === 'ponder' ? new Promise((end) => asked.push({ job, end })) : 'a move',
      cancel: (_, id) => asked.find(({ job }) => job.id === id).end(asked.push('cancelled')),
    },
    hidden.signal,
  );
  analyzer.ponder(game, new AbortController().signal);
  hidden.abort();
  await vi.waitFor(() => expect(asked[1]).toBe('cancelled'), { interval: 1, timeout: 60_000 });
  analyzer.ponder(game, new AbortController().signal);
  await analyzer.choose('easy', game);
  await analyzer.assess(game, 100);
  expect(asked).toHaveLength(2);
});

test("a worker's failure names its cause, and the next job has a new worker", async () => {
  const ask = vi.fn().mockRejectedValueOnce(new Failure('out of memory')).mockReturnValue('a move');
  const analyzer = analyzerAt({ ask });
  await expect(analyzer.choose('easy', game)).rejects.toFailWith('out of memory');
  expect(await analyzer.choose('easy', game)).toBe('a move');
  const [[first], [second]] = ask.mock.calls;
  expect(second).not.toBe(first);
});
