import { expect, test } from 'vitest';
import { Failure } from '../../host/base/errors.ts';
import { phrase } from '../../host/base/phrase.ts';
import { ManualClock } from '../../host/node/manual-clock.ts';
import { RETRY_MS, Saver } from '../../host/store/saver.ts';

function saverOn(disk, savesAtOnce = false) {
  const [clock, log] = [new ManualClock(), []];
  const saver = new Saver({
    clock,
    savesAtOnce,
    write() {
      if (disk.full) throw new Failure(phrase('disk-full'));
      log.push('written');
    },
    onFailure: ({ code }) => log.push(code),
    onRecovery: () => log.push('recovered'),
  });
  return { saver, clock, log };
}

test('changes that keep coming are saved together, and in time', async () => {
  const { saver, clock, log } = saverOn({});
  for (let change = 0; change < 10; change++) {
    expect(log).toEqual([]);
    saver.saveWithin(1000);
    await clock.advance(100);
  }
  saver.stop();
  expect(log).toEqual(['written']);
});

test('a host that may end without notice delays nothing', () => {
  const { saver, log } = saverOn({}, true);
  saver.saveWithin(1000);
  expect(log).toEqual(['written']);
});

test.each([
  ['by itself', ({ clock }) => clock.advance(RETRY_MS)],
  ['at a stop', ({ saver }) => saver.stop()],
])('a failure is told once, and the change is saved later %s', async (_, goOn) => {
  const disk = { full: true };
  const { saver, clock, log } = saverOn(disk);
  saver.save();
  saver.saveWithin(1000);
  await clock.advance(3 * RETRY_MS);
  disk.full = false;
  await goOn({ saver, clock });
  expect(log).toEqual(['disk-full', 'written', 'recovered']);
});

test('nothing is tried after a stop', async () => {
  const disk = { full: true };
  const { saver, clock, log } = saverOn(disk);
  saver.saveWithin(1000);
  saver.stop();
  disk.full = false;
  await clock.advance(2 * RETRY_MS);
  expect(log).toEqual(['disk-full']);
});
