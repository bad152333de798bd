import fc from 'fast-check';
import { expect, test } from 'vitest';
import { shownSeeds } from '../../host/controls/shown.ts';
import { afterSteps, legalPits } from '../../host/engine/index.ts';
import { english } from '../../host/words/english.ts';
import { describeNext } from '../../host/words/prompts.ts';
import { anyRules } from '../support/engine/arbitraries.ts';
import { makeBoardGame } from '../support/table.ts';

const elsewhere = { via: 'terminal' };

async function seedGame(options) {
  const game = await makeBoardGame({ pieces: 'seeds', ...options });
  game.controls.acknowledge({ all: true });
  return game;
}

test('the path stays lit until the next press, which may be the next move', async () => {
  const game = await seedGame();
  await game.press('S1');
  game.clock.advance(60_000);
  expect(['S1', 'S2', 'S5', 'S6'].map((pit) => game.light(pit).color > 0)).toEqual([
    false,
    true,
    true,
    false,
  ]);
  await game.press('N1');
  expect(game.plies).toBe(2);
});

test('a capture must be acknowledged before the next move', async () => {
  const game = await seedGame({ position: '1,0,0,0,0,1/4,4,4,4,5,4 0-0 south' });
  await game.press('S1');
  expect(game.glow('N5').tone).toBe('capture');
  await game.press('N1');
  expect([game.plies, game.activity.type]).toEqual([1, 'resting']);
});

test('a relay is shown one leg at a time', async () => {
  const game = await seedGame({
    rules: { sowing: 'relay', capture: 'never' },
    position: '1,1,0,1,0,0/1,0,0,0,0,0 0-0 south',
  });
  const legs = [];
  await game.press('S1');
  while (game.activity.type === 'chore') {
    legs.push(game.activity.chore.steps.map(({ hollow }) => hollow));
    await game.press('N1');
  }
  expect(legs).toEqual([
    [0, 1],
    [1, 2, 3],
    [3, 4, 5],
  ]);
  expect(game.plies).toBe(1);
});

test('a move made elsewhere blinks its pit until that pit is pressed', async () => {
  const game = await seedGame();
  await game.table.send({ type: 'move', pit: 2 }, elsewhere);
  await game.press('N1');
  expect(game.activity.chore).toMatchObject({ type: 'call', hollow: 1 });
  await game.press('S2');
  expect([game.activity.chore.type, game.plies]).toEqual(['steps', 1]);
});

test('a set-up position is walked through, and presses only acknowledge', async () => {
  const game = await makeBoardGame({
    pieces: 'seeds',
    position: '7,0,0,0,0,1/4,4,4,4,5,4 0-0 south',
  });
  const flashes = [];
  for (let ms = 0, last = 0; ms < 3400; ms += 20, game.clock.advance(20)) {
    const { tone, level } = game.glow('S1');
    if (level > last) flashes.push(tone);
    last = level;
  }
  expect(flashes).toEqual(['good', 'hand', 'hand']);
  for (let hollow = 0; hollow < 14; hollow++) await game.press('S1');
  expect([game.plies, game.activity.type]).toEqual([0, 'resting']);
});

test('holding pits 3 and 4 says that all the seeds are right', async () => {
  const game = await makeBoardGame({
    pieces: 'seeds',
    position: '7,0,0,0,0,1/4,4,4,4,5,4 0-0 south',
  });
  await game.press('N3+N4', 1300);
  expect(game.activity.type).toBe('resting');
});

test('whatever happens at the table, doing the chores puts the real seeds right', async () => {
  const deeds = fc.array(
    fc.constantFrom('move', 'move', 'undo', 'redo', 'chore', 'chore', 'half'),
    { minLength: 20, maxLength: 60 },
  );
  await fc.assert(
    fc.asyncProperty(anyRules, deeds, async (rules, deeds) => {
      const game = await seedGame({ rules, lit: false });
      let real = [...game.table.state.game.position.seeds];
      let stepsDone = [undefined, 0];
      const work = (share) => {
        const { chore } = game.activity;
        if (chore?.type === 'fix') real[chore.hollow] = chore.seeds;
        if (chore?.type === 'steps') {
          const end = Math.ceil(chore.steps.length * share);
          real = [
            ...afterSteps(real, chore.steps.slice(stepsDone[0] === chore ? stepsDone[1] : 0, end)),
          ];
          stepsDone = [chore, end];
        }
        if (share === 1) game.controls.acknowledge();
      };
      for (const [index, deed] of deeds.entries()) {
        const pits = legalPits(game.table.state.game.position, rules);
        if (deed === 'chore' || deed === 'half') work(deed === 'half' ? 0.5 : 1);
        else await game.table.send({ type: deed, pit: pits[index % pits.length] }, elsewhere);
      }
      while (game.activity.type === 'chore') work(1);
      expect(real).toEqual(game.table.state.game.position.seeds);
    }),
  );
});

test.each(['seeds', 'sensed'])(
  'with %s, every new game says to lay the seeds out, until its first move',
  async (pieces) => {
    const game = await makeBoardGame({ pieces, rules: { seeds: 3 } });
    const prompt = () => english(describeNext(game.controls.scene));
    for (const _ of ['the first game', 'the next']) {
      expect(prompt()).toMatch(/^Lay out 3 seeds in each pit, and none in the stores\. Then: /);
      await game.table.send({ type: 'move', pit: 1 }, { via: 'board' });
      game.controls.acknowledge({ all: true });
      expect(prompt()).not.toContain('Lay out');
      await game.table.send({ type: 'new' }, elsewhere);
    }
  },
);

test('seeds that are still to be banked are drawn in their pits', async () => {
  const game = await seedGame({ position: '1,0,0,0,0,0/4,0,0,0,5,0 0-0 south' });
  await game.press('S1');
  expect(shownSeeds(game.controls.scene)).toEqual([0, 1, 0, 0, 0, 0, 0, 4, 0, 0, 0, 5, 0, 0]);
  game.controls.acknowledge();
  expect(shownSeeds(game.controls.scene)).toEqual([0, 0, 0, 0, 0, 0, 6, 4, 0, 0, 0, 0, 0, 0]);
});

test('every instruction that was dismissed can be shown again, the last first', async () => {
  const game = await seedGame({ position: '1,0,0,0,0,0/4,0,0,0,5,0 0-0 south' });
  await game.press('S1');
  const seen = [];
  for (; game.activity.type === 'chore'; await game.press('N1')) seen.unshift(game.activity.chore);
  const again = [];
  while (game.controls.scene.interaction.canGoBack) {
    game.controls.goBack();
    again.push(game.activity.chore);
  }
  expect([again, seen.length]).toEqual([seen, 2]);
});

test('a press that a take-back overtakes does not dismiss the instruction that this brings', async () => {
  const game = await seedGame();
  await game.press('S1');
  game.down('N1');
  await game.controls.send({ type: 'undo' }, elsewhere);
  const { chore } = game.activity;
  game.clock.advance(100);
  game.up('N1');
  expect(chore.type).toBe('fix');
  expect(game.activity.chore).toBe(chore);
});

test('nor does one that begins before anybody can have seen the instruction', async () => {
  const game = await seedGame();
  await game.press('S1');
  await game.controls.send({ type: 'undo' }, elsewhere);
  const { chore } = game.activity;
  game.clock.advance(150);
  await game.press('N1');
  expect(game.activity.chore).toBe(chore);
  await game.press('N1');
  expect(game.activity.chore).not.toBe(chore);
});
