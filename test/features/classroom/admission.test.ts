import { expect, test } from 'vitest';
import { Admissions } from '../../../host/features/classroom/admission.ts';
import { brokerOfClass, tablePageFor } from '../../../host/features/classroom/class-link.ts';
import { tableNameOf } from '../../../host/features/classroom/table-key.ts';

const as = (table, password) => ({ willTopic: `sowlight/${table}/availability`, password });
const owning = (secret) => as(tableNameOf(secret), secret);

test('a secret opens one table, whether or not its owner is there', () => {
  const admissions = new Admissions(() => {});
  const name = tableNameOf('one');
  const will = { willTopic: `sowlight/${name}/result`, password: 'one' };
  for (const applicant of [as(name, 'two'), as(name), as('red', 'one'), will])
    expect(admissions.admit(applicant)).toBe('not-its-table');
  const { mayPublish } = admissions.admit(owning('one'));
  expect([
    mayPublish(`sowlight/${name}/state`, true),
    mayPublish(`sowlight/${name}/result`, false),
  ]).toEqual([true, true]);
  for (const topic of [
    `sowlight/${tableNameOf('two')}/result`,
    'sowlight/red/state',
    'sowlight/red/command',
    'sowlight-class/orders',
    `sowlight-class/receipts/${name}`,
    `sowlight/${name}/state/more`,
  ])
    expect(mayPublish(topic, false), topic).toBe(false);
  expect(mayPublish(`sowlight/${name}/event`, true)).toBe(false);
});

test('a client that is no table can publish nothing', () => {
  const { mayPublish } = new Admissions(() => {}).admit({ password: 'one' });
  for (const leaf of ['command', 'state', 'result'])
    expect(mayPublish(`sowlight/${tableNameOf('one')}/${leaf}`, false)).toBe(false);
});

test('beyond 500 tables, one that has left makes room', () => {
  const forgotten = [];
  const admissions = new Admissions((topic) => forgotten.push(topic));
  const passes = Array.from({ length: 500 }, (_, at) => admissions.admit(owning(`t${at}`)));
  expect(admissions.admit(owning('late'))).toBe('full');
  passes[7].surrender();
  expect(admissions.admit(owning('late'))).not.toBe('full');
  expect(forgotten).toEqual(
    ['state', 'availability'].map((leaf) => `sowlight/${tableNameOf('t7')}/${leaf}`),
  );
});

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
