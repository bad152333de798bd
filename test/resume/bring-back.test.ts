import { expect, test } from 'vitest';
import { SavedGames } from '../../host/store/saved-games.ts';
import { testPlatform, testSession } from '../support/session.ts';
import { memoryFolder } from '../support/store/memory-folder.ts';

let starts = 0;

/** Starts a host, sends `commands` (a number is a move), and stops it. */
async function visit(home, commands, game = { first: 'south' }) {
  const platform = testPlatform({ home, seed: ++starts });
  const { table, close } = await testSession({ role: { type: 'host', game } }, platform);
  const refused = [];
  for (const given of commands) {
    const command = typeof given === 'number' ? { type: 'move', pit: given } : { type: given };
    if (!(await table.send(command, { via: 'board' })).ok) refused.push(given);
  }
  await close();
  const { id, game: played } = table.state;
  return { id, moves: played.plies.map(({ pit }) => pit), refused };
}

test.each([
  [['new', 'undo']],
  [['new', 'new', 'undo']],
  [['new', 5, 'undo', 'undo']],
  [['new', 5, 'undo', 'new', 'undo']],
])('after %j the game is back, and its record goes on', async (commands) => {
  const home = memoryFolder();
  const { id } = await visit(home, [1, 2]);
  expect(await visit(home, [...commands, 4])).toEqual({ id, moves: [1, 2, 4], refused: [] });
  expect(await visit(home, [])).toMatchObject({ id, moves: [1, 2, 4] });
});

test('a game that --new has set aside comes back, even after a restart', async () => {
  const home = memoryFolder();
  const { id } = await visit(home, [1, 2]);
  await visit(home, [], { new: true });
  expect(await visit(home, ['undo'], {})).toEqual({ id, moves: [1, 2], refused: [] });
});

test('take-backs go back through one game that was replaced, and no further', async () => {
  const home = memoryFolder();
  await visit(home, [1, 'new']);
  const { id } = await visit(home, [2]);
  expect(await visit(home, ['new', 'undo', 'undo', 'undo'])).toEqual({
    id,
    moves: [],
    refused: ['undo'],
  });
});

test('a game that has been deleted does not come back', async () => {
  const home = memoryFolder();
  const old = await visit(home, [1]);
  const { id } = await visit(home, ['new']);
  new SavedGames(home).delete(old.id);
  expect(await visit(home, ['undo'])).toEqual({ id, moves: [], refused: ['undo'] });
});
