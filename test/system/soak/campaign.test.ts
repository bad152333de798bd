import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { seededRandom } from '../../../host/base/random.ts';
import { Controls } from '../../../host/controls/controls.ts';
import { ChoreList } from '../../../host/controls/pieces/chore-list.ts';
import { SensedPieces } from '../../../host/controls/pieces/sensed-pieces.ts';
import { Playback } from '../../../host/controls/playback.ts';
import { ResultBook } from '../../../host/features/classroom/teacher/result-book.ts';
import { MemoryBoard } from '../../../host/library/sim.ts';
import { Mirror } from '../../../host/mqtt/mirror.ts';
import { HomeJournal } from '../../../host/resume/journal.ts';
import { RecordFile } from '../../../host/resume/record-file.ts';
import { TableFeed } from '../../../host/rpc/table-feed.ts';
import { LocalTable } from '../../../host/table/local-table.ts';
import { campaign } from '../../soak/campaign.ts';
import { Classroom } from '../../soak/classroom.ts';
import { Exhibit } from '../../soak/exhibit.ts';
import { FAULTS } from '../../soak/faults.ts';
import { HandOver } from '../../soak/hand-over.ts';
import { Tally } from '../../soak/tally.ts';
import { World } from '../../soak/world.ts';

const SHORT = { board: 'memory', games: 10, seed: 1 };

/** Puts what `broken` makes of a method in its place. */
function breakMethod(part, method, broken) {
  const real = part.prototype[method];
  const spy = vi.spyOn(part.prototype, method).mockImplementation(function (...args) {
    return broken(real.bind(this), this)(...args);
  });
  onTestFinished(() => spy.mockRestore());
}

/** The message that the campaign fails with. */
async function failureWith(part, method, broken, pieces = 'lights') {
  breakMethod(part, method, broken);
  return campaign({ ...SHORT, pieces }).then(
    () => 'It passed.',
    ({ message }) => message,
  );
}

function tempRoot() {
  const root = mkdtempSync(join(tmpdir(), 'sowlight-'));
  onTestFinished(() => rmSync(root, { recursive: true }));
  return root;
}

test('a short campaign meets every kind of fault and finds nothing wrong', async () => {
  const { faults } = await campaign(SHORT);
  expect(Object.keys(faults).filter((name) => name in FAULTS)).toHaveLength(7);
});

test("the referee's rules import nothing", () => {
  expect(readFileSync(new URL('../../soak/rules.ts', import.meta.url), 'utf8')).not.toMatch(
    /\bimport\b/,
  );
});

test.each([
  [
    'saves no move',
    HomeJournal,
    'append',
    () => () => {},
    /the table did not come to agree|does not hold the game|0 warnings of a full disk/,
  ],
  [
    "never saves a game's last move",
    HomeJournal,
    'append',
    (real) => (change, state) => state.game.position.toMove && real(change, state),
    'does not hold the game that was played',
  ],
  [
    'takes a failed save for done',
    RecordFile,
    'save',
    (real) => () => {
      try {
        real();
      } catch {}
    },
    'warnings of a full disk',
  ],
  [
    'captures by another rule',
    LocalTable,
    'send',
    (real) => (command, origin) => {
      const rules = command.setup?.rules;
      const capture = rules?.capture === 'always' ? 'never' : 'always';
      return real(
        rules ? { ...command, setup: { ...command.setup, rules: { ...rules, capture } } } : command,
        origin,
      );
    },
    'by the rules it leaves',
  ],
  [
    'takes stale commands',
    LocalTable,
    'send',
    (real) =>
      (command, { via }) =>
        real(command, { via }),
    'nobody had asked',
  ],
  [
    'loses presses',
    Controls,
    'handlePit',
    (real) => (event) => event.input === 2 || real(event),
    'was lost',
  ],
  [
    'lights the wrong row',
    MemoryBoard,
    'show',
    (real) => (frame) => real(frame.toReversed()),
    'the LEDs did not',
  ],
  ['shows no sowing', Playback, 'show', () => () => {}, 'the LEDs did not show step'],
  [
    'sows the lights backwards',
    Playback,
    'show',
    (real) => (type, move, pace) => real(type, { ...move, steps: move.steps.toReversed() }, pace),
    'the LEDs did not show step',
  ],
  ['mirrors nothing', Mirror, 'start', () => () => {}, /the mirror did not|mqtt was lost/],
  [
    'stops telling the app',
    TableFeed,
    'follow',
    (real) => (send) => {
      const unfollow = real(send);
      unfollow();
      return unfollow;
    },
    'the app did not',
  ],
])('it fails, and prints its seed, if the host %s', async (_, part, method, broken, message) => {
  const failure = await failureWith(part, method, broken);
  expect(failure).toMatch(message);
  expect(failure).toContain('--seed 1');
});

test('it fails if a new game deletes the earlier ones', async () => {
  const startHost = vi.spyOn(World.prototype, 'startHost');
  onTestFinished(() => startHost.mockRestore());
  const deleting = (real, journal) => (state) => {
    const earlier = `${journal.savedAs}.txt`;
    real(state);
    for (const { home } of startHost.mock.contexts)
      rmSync(join(home, 'games', earlier), { force: true });
  };
  expect(await failureWith(HomeJournal, 'begin', deleting)).toMatch(
    'of a finished game is missing',
  );
});

test.each([
  [
    'counts a result twice',
    'note',
    (real) => (result) => real({ ...result, game: `${result.game}-2` }) && real(result),
  ],
  ['keeps a win that was taken back', 'takeBack', () => () => true],
])('a class fails if the teacher %s', async (_, method, broken) => {
  const room = new Classroom(tempRoot(), seededRandom(1), new Tally());
  breakMethod(ResultBook, method, broken);
  await room.open();
  const lessons = async () => {
    for (let lesson = 0; lesson < 10; lesson++) await room.lesson();
  };
  await expect(lessons()).rejects.toThrow("the class's results are");
});

/** The board is played on a charger and comes back, with what `broken` makes of a method in its place. */
async function handOverWith(part, method, broken) {
  const random = seededRandom(1);
  const world = new World({
    board: 'firmware',
    pieces: 'lights',
    home: join(tempRoot(), 'home'),
    random,
  });
  await world.startHost();
  const exhibit = new Exhibit(world, random, { tally: new Tally() });
  await exhibit.open();
  await exhibit.visitors.turn({ by: 'board' });
  const away = new HandOver(exhibit);
  await away.leave('charger');
  await away.playAlone({ turns: 2, plain: true });
  breakMethod(part, method, broken);
  return away.comeBack().then(
    () => 'It passed.',
    ({ message }) => message,
  );
}

test.each([
  ["drops the board's moves", LocalTable, 'jumpTo', () => () => {}, 'and the hands played'],
  [
    "leaves the board's last move out of its file",
    HomeJournal,
    'extend',
    (real) => (from, changes, current) => real(from, changes.slice(0, -1), current),
    'one that was not played',
  ],
  [
    "doubles the board's moves",
    HomeJournal,
    'extend',
    (real) => (from, changes, current) => real(from, [...changes, ...changes], current),
    /and the hands played|one that was not played/,
  ],
  [
    'invents a take-back, though the moves come out right',
    HomeJournal,
    'extend',
    (real) => (from, changes, current) =>
      real(from, [...changes, { type: 'undo', plies: changes.length }, ...changes], current),
    'one that was not played',
  ],
  [
    "makes a second record of the board's game",
    HomeJournal,
    'records',
    () => () => [],
    'holds a game twice',
  ],
  ['is sound', HomeJournal, 'extend', (real) => real, 'It passed.'],
])('a hand-over tells if the host %s', async (_, part, method, broken, message) => {
  expect(await handOverWith(part, method, broken)).toMatch(message);
});

test.each([
  [
    'seeds',
    'skips an instruction',
    ChoreList,
    'next',
    (real) => () => [real(), real()],
    'the instructions left the real seeds',
  ],
  [
    'seeds',
    'lights no instruction',
    MemoryBoard,
    'show',
    (real, self) => (frame) => self.frame.some(({ color }) => color) || real(frame),
    'did not show an instruction',
  ],
  [
    'sensed',
    'misses a hand that picks',
    SensedPieces,
    'pick',
    (_, self) => () => self.activity !== undefined,
    'would not go',
  ],
])('with %s, it fails if the host %s', async (pieces, _, part, method, broken, message) => {
  expect(await failureWith(part, method, broken, pieces)).toMatch(message);
});
