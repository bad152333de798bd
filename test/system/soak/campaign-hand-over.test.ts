// The campaign notices a broken hand-over of many games.
import { expect, onTestFinished, test, vi } from 'vitest';
import { HomeJournal } from '../../../host/resume/journal.ts';
import { LocalTable } from '../../../host/table/local-table.ts';
import { TWO_HUMANS } from '../../../host/table/opening.ts';
import { campaign } from '../../soak/campaign.ts';

test.each([
  [
    'saves only the game that the board is playing',
    HomeJournal,
    'extend',
    (real, from, changes, current) => (current ? real(from, changes, current) : from.id),
    'no file holds',
  ],
  [
    "drops a match's score",
    LocalTable,
    'jumpTo',
    (real, state) => real({ ...state, startSeats: TWO_HUMANS }),
    'the host seats',
  ],
])('a hand-over of many games fails if the host %s', async (_, part, method, broken, message) => {
  const real = part.prototype[method];
  const spy = vi.spyOn(part.prototype, method).mockImplementation(function (...args) {
    return broken(real.bind(this), ...args);
  });
  onTestFinished(() => spy.mockRestore());
  const run = { board: 'firmware', games: 10, seed: 1, pieces: 'lights', faults: ['many games'] };
  await expect(campaign(run)).rejects.toThrow(message);
});
