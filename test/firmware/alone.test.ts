import { expect, test } from 'vitest';
import { formatPosition } from '../../host/engine/index.ts';
import { boardAlone } from '../support/firmware/alone.ts';
import { eepromWith } from '../support/firmware/eeprom.ts';

const lit = ({ pixels }) => pixels.flatMap((color, hollow) => (color ? [hollow] : []));

test('a blank board plays kalah with 4 seeds, and the row that is tapped first starts', async () => {
  const board = boardAlone();
  expect(lit(board.sim)).toEqual([0, 1, 2, 3, 4, 5, 7, 8, 9, 10, 11, 12]);
  expect(board.game()).toBeUndefined();
  await board.tap('north', 2);
  board.wait(200);
  expect(formatPosition(board.game().position)).toBe('4,4,4,4,4,4/4,0,5,5,5,5 0-0 south');
  expect(board.sim.violations).toEqual([]);
});

test('with sensors it waits for a host, and writes nothing', async () => {
  const board = boardAlone({ eeprom: eepromWith({ setup: { pieces: 'sensed' } }) });
  await board.tap('south', 1);
  await board.gesture('new');
  expect(lit(board.sim)).toEqual([6, 13]);
  expect(Math.max(...board.sim.eeprom.wear)).toBe(0);
});
