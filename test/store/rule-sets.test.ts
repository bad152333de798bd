import { expect, test } from 'vitest';
import { RULE_SETS } from '../../host/engine/index.ts';
import { InventionKeeper } from '../../host/features/invent/invention.ts';
import { ManualClock } from '../../host/node/manual-clock.ts';
import { RuleSets } from '../../host/store/rule-sets.ts';
import { memoryFolder } from '../support/store/memory-folder.ts';

const ours = (name, changes) => ({ ...RULE_SETS.kalah, name, ...changes });
const names = (sets) => sets.list().map(({ name }) => name);

test('a name that is taken gets a number, and the same rules are kept once', () => {
  const home = memoryFolder();
  const sets = new RuleSets(home);
  for (const seeds of [3, 5, 3, 5]) sets.keep(ours('Ours', { seeds }));
  sets.keep(ours('../家 #1'));
  sets.keep(RULE_SETS.kalah);
  expect(names(new RuleSets(home))).toEqual(['../家 #1', 'Ours', 'Ours 2']);
});

test('a set is edited, renamed and deleted, and a damaged file hides no other', () => {
  const sets = new RuleSets(memoryFolder({ 'rule-sets/torn.txt': 'captur' }));
  sets.keep(ours('A'));
  sets.keep(ours('B'));
  sets.keep(ours('A', { pie: true }), 'A');
  sets.keep(ours('C'), 'B');
  expect(sets.list()).toEqual([ours('A', { pie: true }), ours('C')]);
  sets.delete('A');
  expect(names(sets)).toEqual(['C']);
});

test('files that share a name are told apart, so each is replaced or deleted alone', () => {
  const sets = new RuleSets(
    memoryFolder({
      'rule-sets/a.txt': 'name: Ours\nseeds: 3',
      'rule-sets/b.txt': 'name: ours\nseeds: 5',
      'rule-sets/c.txt': 'name: Ours\nseeds: 6',
    }),
  );
  sets.keep(ours('Ours 3', { seeds: 7 }), 'Ours 3');
  sets.delete('ours 2');
  expect(sets.list()).toEqual([ours('Ours', { seeds: 3 }), ours('Ours 3', { seeds: 7 })]);
});

test('there is room for 50 sets, which can still be edited', () => {
  const sets = new RuleSets(memoryFolder());
  for (let set = 0; set < 50; set++) sets.keep(ours(`Set ${set}`));
  expect(() => sets.keep(ours('One more'))).toFailWith('room for 50');
  expect(sets.keep(ours('Set 1', { seeds: 2 }), 'Set 1').name).toBe('Set 1');
});

test('an invention outlasts a restart, even one that cannot be played yet', () => {
  const home = memoryFolder();
  const keeper = () => new InventionKeeper(home, new ManualClock(), expect.unreachable);
  const invention = {
    rules: ours('', { capture: 'never' }),
    position: { seeds: Array(14).fill(0), toMove: 'north' },
    editing: '',
    under: 'relay',
    north: 'strong',
  };
  const first = keeper();
  first.change(invention);
  first.stop();
  expect(keeper().invention).toEqual(invention);
});
