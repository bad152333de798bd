import { Duplex } from 'node:stream';
import { setImmediate as turn } from 'node:timers/promises';
import { expect, onTestFinished, test, vi } from 'vitest';
import { encodePacket } from '../../../host/browser/mqtt/packets.ts';
import { KeyFile } from '../../../host/features/classroom/key-file.ts';
import { ManualClock } from '../../../host/node/manual-clock.ts';
import { createClassBroker } from '../../../host/node/mqtt/class-broker.ts';
import { memoryFolder } from '../../support/store/memory-folder.ts';

const keysIn = (home) => {
  let byte = 0;
  return new KeyFile({ home, say() {} }, (count) => new Uint8Array(count).fill(byte++));
};

test('each wrong key holds up the next check for 10 ms, and the right key then gets in', async () => {
  const clock = new ManualClock();
  const keys = keysIn(memoryFolder());
  const broker = await createClassBroker(keys, clock);
  onTestFinished(broker.close);
  const returnCodes = [];
  for (const username of ['wrong', 'wrong', keys.key]) {
    const stream = new Duplex({
      read() {},
      writev(chunks, done) {
        returnCodes.push(Buffer.concat(chunks.map(({ chunk }) => chunk)).at(-1));
        done();
      },
    });
    broker.accept(stream);
    stream.push(
      encodePacket('connect', { client_id: 'a', flags: { clean_start: true }, username }),
    );
  }
  for (const expected of [[5], [5, 5], [5, 5, 0]]) {
    for (let turns = 0; turns < 20; turns++) await turn();
    expect(returnCodes).toEqual(expected);
    clock.advance(10);
  }
});

test('a key that cannot be saved does not replace the one that a restart would bring back', () => {
  const home = memoryFolder();
  const keys = keysIn(home);
  keys.renew();
  vi.spyOn(home, 'replace').mockImplementation(() => {
    throw new Error('No space');
  });
  expect(() => keys.renew()).toThrow();
  expect([keys.key, keysIn(home).key]).toEqual(['cccccccc', 'cccccccc']);
});
