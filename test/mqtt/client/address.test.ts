import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseBroker } from '../../../host/mqtt/client/address.ts';

test.each([
  ['a%2541b%', 'a%41b%'],
  ['100%', '100%'],
  ['%zz%40%4', '%zz@%4'],
  ['%%c3%A9%', '%é%'],
  ['%e9%25%F0%9F%8C%B1', '%e9%🌱'],
  ['%ed%a0%80%41', '%ed%a0%80A'],
])('in a user name or a password, %s stands for %s', (typed, meant) => {
  expect(parseBroker(`mqtt://${typed}:${typed}@host`)).toMatchObject({
    url: 'mqtt://host',
    username: meant,
    password: meant,
  });
});

test('any password arrives whole, escaped as the manual says or in full', () => {
  const unit = fc.constantFrom(...'%%%2541cCe9a@:/#? é🌱');
  fc.assert(
    fc.property(fc.string({ unit }), (password) => {
      for (const typed of [
        password.replace(/%(?=[\da-f]{2})/gi, '%25'),
        encodeURIComponent(password),
      ])
        expect(parseBroker(`mqtt://me:${typed}@host`).password).toBe(password);
    }),
  );
});
