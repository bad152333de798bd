import { expect, test } from 'vitest';
import { brokerOfClass, tablePageFor } from '../../../host/features/classroom/class-link.ts';

test.each([
  ['http://10.0.0.2:4848/table/kmtwbzhd', 'ws://kmtwbzhd@10.0.0.2:4848/mqtt'],
  [' 10.0.0.2:4848/Table/KMTW bzhd/ ', 'ws://kmtwbzhd@10.0.0.2:4848/mqtt'],
  ['HTTP://Desk.local:4848/table?key=kmtwbzhd#/games', 'ws://kmtwbzhd@desk.local:4848/mqtt'],
  ['https://school.example/table/table/kmtwbzhd', 'wss://kmtwbzhd@school.example/table/mqtt'],
])('the link %s leads to %s', (link, broker) => {
  expect(brokerOfClass(link)).toBe(broker);
});

test.each([
  '',
  'http://10.0.0.2:4848/table',
  'http://10.0.0.2:4848/table/',
  'http://10.0.0.2:4848/?token=secret#/wall',
  'mqtt://host/table/kmtwbzhd',
  'two words/table/kmtwbzhd',
  `http://a/table/${'b'.repeat(1000)}`,
])('%# is no link', (link) => {
  expect(() => brokerOfClass(link)).toThrow();
});

test.each([
  '/table/kmtwbzhd',
  '/TABLE/KMTWBZHD/',
  '/table/%20kmtw%20bzhd.',
  '/table%20kmtwbzhd',
  '/tabel//kmtw-bzhd/%20',
  '/kmtwbzhd',
])('a tablet that opens %s is sent to its table', (path) => {
  expect(tablePageFor(path)).toBe('table?key=kmtwbzhd');
});
