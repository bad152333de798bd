import { createHmac } from 'node:crypto';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { seal, sealedBy } from '../../host/mqtt/seal.ts';
import { KEY } from '../support/mqtt/two-hosts.ts';

const KEYS = new Map([[2, KEY]]);

test("a seal is the HMAC-SHA256 that Node's own library gives, for any text", () => {
  fc.assert(
    fc.property(fc.string({ unit: 'binary' }), fc.string({ unit: 'binary' }), (topic, name) => {
      const mac = createHmac('sha256', KEY)
        .update(`${topic}\n${JSON.stringify({ name })}`)
        .digest('hex');
      const payload = seal(topic, { name }, KEYS);
      expect(payload).toBe(JSON.stringify({ name, seals: { 2: mac } }));
      expect(sealedBy(topic, payload, KEYS)).toBe(2);
    }),
  );
});

test('a seal with any one digit wrong is refused', () => {
  const payload = seal('t', { type: 'bye' }, KEYS);
  const mac = JSON.parse(payload).seals[2];
  for (let at = 0; at < mac.length; at++) {
    const wrong = mac.slice(0, at) + (mac[at] === '0' ? '1' : '0') + mac.slice(at + 1);
    expect(sealedBy('t', payload.replace(mac, wrong), KEYS)).toBeUndefined();
  }
});
