// The work of a long game is counted: the times that any ply is looked at, and the plies that are copied.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { seededRandom } from '../../host/base/random.ts';
import {
  earlierPositions,
  legalPits,
  newGame,
  play,
  playAll,
  playMove,
  RULE_SETS,
  undo,
} from '../../host/engine/index.ts';
import { formatOgn, parseOgn, playMoves } from '../../host/library/index.ts';
import { parseRecord } from '../../host/table/record.ts';
import { snapshotOf, stateFrom } from '../../host/table/snapshot.ts';
import { callCli } from '../support/cli/call-cli.ts';
import { tempFolder } from '../support/cli/cli.ts';
import { longOwareMoves } from '../support/engine/long-games.ts';
import { recordText } from '../support/store/records.ts';

const { oware } = RULE_SETS;
const MOVES = longOwareMoves(4000, seededRandom(1));
const gameOf = (moves) => playAll(newGame(oware), moves);
const recordOf = (moves) => recordText({ rules: oware, moves });

/** How often `action` reads a ply of any game, or copies one to another list. */
async function pliesTouchedBy(action: () => unknown): Promise<number> {
  let count = 0;
  const counted = (value) => {
    count++;
    return value;
  };
  const { push, slice } = Array.prototype;
  // Not spies, which would keep every list, and which themselves push.
  Array.prototype.push = function (...items) {
    const [ply] = items;
    if (ply?.before && ply.after)
      for (const [key, value] of Object.entries(ply))
        Object.defineProperty(ply, key, { get: () => counted(value) });
    return push.apply(this, items);
  };
  Array.prototype.slice = function (...range) {
    const copy = slice.apply(this, range);
    if (copy[0]?.before) count += copy.length;
    return copy;
  };
  try {
    await action();
  } finally {
    Object.assign(Array.prototype, { push, slice });
  }
  return count;
}

/** Each prepares its input, and gives the work. */
const WAYS_IN = {
  playAll: (moves) => () => gameOf(moves),
  playMoves: (moves) => () => playMoves(newGame(oware), moves.join(' ')),
  'an .ogn file'(moves) {
    const text = formatOgn(gameOf(moves));
    return () => parseOgn(text);
  },
  'a record'(moves) {
    const text = recordOf(moves);
    return () => parseRecord(text);
  },
  'a record whose moves are all taken back and made again'(moves) {
    const again = moves.map((pit) => `move: ${pit}\n`).join('');
    const text = recordOf(moves) + 'undo: 1 move\n'.repeat(moves.length) + again;
    return () => parseRecord(text);
  },
  "a watcher's first state"(moves) {
    const snapshot = snapshotOf(parseRecord(recordOf(moves)).state, 'none');
    return () => stateFrom(snapshot);
  },
  'replay --moves': (moves) => () =>
    callCli(['replay', '--rules', 'oware', '--moves', moves.join(' ')]),
  'replay FILE'(moves) {
    const file = join(tempFolder(), 'game.txt');
    writeFileSync(file, recordOf(moves));
    return () => callCli(['replay', file]);
  },
};

test.each(Object.keys(WAYS_IN))('%s: four times the moves are four times the work', async (way) => {
  const short = await pliesTouchedBy(WAYS_IN[way](MOVES.slice(0, 1000)));
  const long = await pliesTouchedBy(WAYS_IN[way](MOVES));
  expect(short).toBeGreaterThan(1000);
  expect(long / short).toBeLessThan(4.5);
});

test('a long game ends by repetition just where a look through all its positions says so', () => {
  const random = seededRandom(2);
  let game = gameOf(MOVES.slice(0, 3000));
  let repetitions = 0;
  // It wanders back and forth, so that many lines share what is known of the positions.
  for (let step = 0; step < 3000; step++) {
    const next = legalPits(game.position, oware).map((pit) => {
      const after = play(game, pit);
      const expected = playMove(oware, game.position, pit, earlierPositions(game));
      expect(after.position).toEqual(expected.after);
      if (expected.ending === 'repetition') repetitions++;
      return after;
    });
    const on = next.filter(({ position }) => position.toMove);
    game = on.length > 0 && random() < 0.7 ? on[Math.floor(random() * on.length)] : undo(game);
  }
  expect(repetitions).toBeGreaterThan(5);
});
