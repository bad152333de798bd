import { expect, test } from 'vitest';
import { Emitter } from '../../host/base/emitter.ts';
import { verbatim } from '../../host/base/phrase.ts';
import { LineView } from '../../host/terminal/line-view.ts';
import { makeTable } from '../support/table.ts';

test('a board that stays silent is told of once, and again after it has worked', () => {
  const connections = new Emitter();
  const said = [];
  new LineView({
    table: makeTable(),
    board: { connections },
    json: false,
    output: { write() {} },
    messages: { write: (line) => said.push(line.trim()) },
  }).start();
  const fail = (text) => connections.emit({ state: 'searching', problem: verbatim(text) });
  for (const text of ['Silent', 'Later', 'Silent', 'Later', 'Gone', 'Silent']) fail(text);
  connections.emit({ state: 'connected', path: 'COM3' });
  fail('Silent');
  expect(said).toEqual([
    'Silent',
    'Later',
    'Gone',
    'Silent',
    'Connected to the board on COM3.',
    'Silent',
  ]);
});
