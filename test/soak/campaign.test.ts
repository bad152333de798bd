import { expect, onTestFinished, test, vi } from 'vitest';
import { Controls } from '../../host/controls/controls.ts';
import { MemoryBoard } from '../../host/library/sim.ts';
import { Mirror } from '../../host/mqtt/mirror.ts';
import { HomeJournal } from '../../host/store/journal.ts';
import { LocalTable } from '../../host/table/local-table.ts';
import { Broadcast } from '../../host/web/broadcast.ts';
import { campaign } from './campaign.ts';

const SHORT = { board: 'memory', games: 20, seed: 1 };

test('a short campaign meets every kind of fault and finds nothing wrong', async () => {
  expect(Object.keys((await campaign(SHORT)).faults)).toHaveLength(5);
});

test.each([
  ['saves no move', HomeJournal, 'append', () => () => {}, 'the table did not come to agree'],
  [
    'takes stale commands',
    LocalTable,
    'send',
    (real) =>
      (command, { via }) =>
        real(command, { via }),
    'nobody had asked',
  ],
  [
    'loses presses',
    Controls,
    'feel',
    (real) => (event) => event.input === 2 || real(event),
    'was lost',
  ],
  [
    'lights the wrong row',
    MemoryBoard,
    'show',
    (real) => (frame) => real(frame.toReversed()),
    'the LEDs did not',
  ],
  ['mirrors nothing', Mirror, 'start', () => () => {}, /the mirror did not|mqtt was lost/],
  [
    'stops telling the app',
    Broadcast,
    'add',
    (real, self) => (page) => [real(page), self.remove(page)],
    'the app did not',
  ],
])('it fails, and prints its seed, if the host %s', async (_, part, method, broken, message) => {
  const real = part.prototype[method];
  const spy = vi.spyOn(part.prototype, method).mockImplementation(function (...args) {
    return broken(real.bind(this), this)(...args);
  });
  onTestFinished(() => spy.mockRestore());
  const failure = await campaign(SHORT).catch((error) => error);
  expect(failure.message).toMatch(message);
  expect(failure.message).toContain('--seed 1');
});
