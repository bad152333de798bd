// Whatever is written reads back the same. Values come in as they do from a page or a broker.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { InputError } from '../../host/base/errors.ts';
import {
  CAPTURES,
  clashIn,
  LEFTOVERS,
  RULE_SETS,
  SIDES,
  SOWINGS,
  seedsProblem,
} from '../../host/engine/index.ts';
import { importRecord } from '../../host/features/games/game-import.ts';
import { InventionKeeper } from '../../host/features/invent/invention.ts';
import { parseState } from '../../host/mqtt/state-message.ts';
import { MAX_PAYLOAD_BYTES } from '../../host/mqtt/topics.ts';
import { versionOf } from '../../host/mqtt/version.ts';
import { homeFolderAt } from '../../host/node/files/home.ts';
import { ManualClock } from '../../host/node/manual-clock.ts';
import { HomeJournal } from '../../host/resume/journal.ts';
import { MAX_FILE_BYTES } from '../../host/store/home-folder.ts';
import { RuleSets } from '../../host/store/rule-sets.ts';
import { gameFileOf, SavedGames } from '../../host/store/saved-games.ts';
import { readSettings, writeSettings } from '../../host/store/settings.ts';
import { SETTINGS } from '../../host/store/settings-keys.ts';
import { LocalTable } from '../../host/table/local-table.ts';
import { openGame, TWO_HUMANS } from '../../host/table/opening.ts';
import { parseRecord } from '../../host/table/record.ts';
import { rulesSchema, seatsSchema } from '../../host/table/schemas.ts';
import { snapshotOf } from '../../host/table/snapshot.ts';
import { FIRSTS, MAX_WINS } from '../../host/table/table.ts';
import { cleanName } from '../../host/text/names.ts';
import { tempFolder } from '../support/cli/cli.ts';
import { anyParts, legalActions } from '../support/engine/arbitraries.ts';
import { testPlatform, testSession } from '../support/session.ts';
import { memoryFolder, textsIn } from '../support/store/memory-folder.ts';
import { idAt, recordText } from '../support/store/records.ts';

const AWKWARD = [
  ...' #:=："\'“”„‘’«»「」\\1a\n\t\0\u0085\u00a0\u0301\u200d\u200f\u2028\u202e\ufeff\ufffd🏴\u{e0067}\u{e007f}👩',
  '\ud800',
  'kalah',
  'x'.repeat(37),
];
const anyText = fc.oneof(
  { weight: 4, arbitrary: fc.string({ unit: fc.constantFrom(...AWKWARD), maxLength: 8 }) },
  { weight: 1, arbitrary: fc.string({ unit: 'binary', maxLength: 60 }) },
);
const row = fc.oneof(
  { weight: 6, arbitrary: fc.array(fc.nat(6), { minLength: 6, maxLength: 6 }) },
  { weight: 1, arbitrary: fc.constantFrom([0, 0, 0, 0, 0, 0], [999, 0, 0, 0, 0, 999]) },
);
const sentRules = fc
  .record({
    name: anyText,
    seeds: fc.oneof(fc.integer({ min: 1, max: 12 }), fc.record({ south: row, north: row })),
    sowing: fc.constantFrom(...SOWINGS),
    capture: fc.constantFrom(...CAPTURES),
    extraMove: fc.boolean(),
    leftovers: fc.constantFrom(...LEFTOVERS),
    pie: fc.boolean(),
    majority: fc.boolean(),
  })
  .chain((rules) =>
    fc.oneof(fc.constant({}), anyParts).map((parts) => rulesSchema.parse({ ...rules, ...parts })),
  );
const sentPlayer = (number) =>
  fc.record({
    number: fc.constant(number),
    name: anyText,
    kind: fc.constant('human'),
    wins: fc.nat(9),
  });
const anyPosition = fc
  .tuple(fc.array(fc.nat(5), { minLength: 14, maxLength: 14 }), fc.constantFrom(...SIDES))
  .map(([seeds, toMove]) => ({ seeds, toMove }));
const anySetup = fc.record({
  rules: sentRules,
  seats: fc
    .record({ south: sentPlayer(1), north: sentPlayer(2) })
    .map((seats) => seatsSchema.parse(seats)),
  first: fc.constantFrom(...FIRSTS),
  position: fc.option(anyPosition, { nil: undefined }),
});
/** A number picks one of the moves that there are. */
const anySteps = fc.array(
  fc.oneof(
    { weight: 5, arbitrary: fc.nat(41) },
    { weight: 1, arbitrary: fc.constantFrom('undo', 'undo', 'redo', 'new') },
  ),
  { maxLength: 40, size: 'max' },
);

const journalAt = (home) =>
  new HomeJournal({ home, kind: 'board', clock: new ManualClock(), say: expect.unreachable });

function tableAt(home) {
  const [journal, chance] = [journalAt(home), testPlatform()];
  const state =
    journal.previous ??
    openGame({ rules: RULE_SETS.kalah, seats: TWO_HUMANS, first: 'south' }, chance);
  if (!journal.previous) journal.begin(state);
  return new LocalTable(state, chance, journal);
}

/** What the table refuses changes nothing, so any steps will do. */
async function playOut(table, setup, steps) {
  const send = (command) => table.send(command, { via: 'app' });
  if (setup) await send({ type: 'new', setup });
  for (const step of steps) {
    const actions = legalActions(table.state.game);
    const action = typeof step === 'string' ? step : (actions[step % actions.length] ?? 'new');
    if (table.state.choosing) await send({ type: 'first', side: SIDES[steps.length % 2] });
    else await send(typeof action === 'string' ? { type: action } : { type: 'move', pit: action });
  }
  return table.state;
}

const lasting = ({ id, revision, game, first, startSeats, choosing }) => ({
  id,
  revision,
  game,
  first,
  startSeats,
  choosing,
});

function published(state) {
  const host = { session: 's', serial: 1, challenge: 'c', links: [] };
  return JSON.stringify({ version: versionOf(state), ...snapshotOf(state, 'none'), host });
}

test('any game that a table accepts is resumed as it was', async () => {
  await fc.assert(
    fc.asyncProperty(anySetup, anySteps, async (setup, steps) => {
      const home = memoryFolder();
      const state = await playOut(tableAt(home), setup, steps);
      expect(lasting(journalAt(home).previous)).toEqual(lasting(state));
    }),
  );
});

test('a record at the size limit is shortened, and keeps its revision and what redo would play', async () => {
  await fc.assert(
    fc.asyncProperty(anySetup, anySteps, async (setup, steps) => {
      const home = memoryFolder();
      const state = await playOut(tableAt(home), setup, steps);
      const name = gameFileOf(state.id);
      home.append(
        name,
        home.stat(name).size,
        `#${'-'.repeat(MAX_FILE_BYTES - home.stat(name).size - 2)}\n`,
      );
      const after = await playOut(tableAt(home), undefined, [0, 1, 'undo']);
      expect(home.stat(gameFileOf(after.id)).size).toBeLessThan(5000);
      expect(lasting(journalAt(home).previous)).toEqual(lasting(after));
    }),
    { numRuns: 10 },
  );
});

test('endless takebacks leave a record that the app can import', async () => {
  const home = memoryFolder({
    'current/board.txt': `version: 1\ngame: ${idAt(0)}\n`,
    [gameFileOf(idAt(0))]: recordText() + 'undo: 1 move\nmove: 3\n'.repeat(1860),
  });
  const state = await playOut(tableAt(home), undefined, Array(40).fill(['undo', 'redo']).flat());
  const text = textsIn(home)[gameFileOf(idAt(0))];
  expect(text.length).toBeLessThan(5000);
  expect(parseRecord(text).state).toMatchObject({ revision: 3801, game: state.game });
});

test('any state that a table publishes is followed as it is', async () => {
  await fc.assert(
    fc.asyncProperty(anySetup, anySteps, async (setup, steps) => {
      const state = await playOut(tableAt(memoryFolder()), setup, steps);
      expect(lasting(parseState(published(state)).state)).toEqual(lasting(state));
    }),
  );
});

test.each([0, 4000, 9000])(
  'the state of a very long game fits a payload, with a request to play on after %i moves',
  (count) => {
    const opening = openGame(
      { rules: RULE_SETS.kalah, seats: TWO_HUMANS, first: 'south' },
      testPlatform(),
    );
    const past = { start: opening.game.start, moves: Array(count).fill(1) };
    const request = { by: 1, command: { type: 'new', setup: { past } } };
    const payload = published({
      ...opening,
      game: { ...opening.game, undone: Array(4900).fill(1) },
      request,
    });
    expect(Buffer.byteLength(payload)).toBeLessThan(MAX_PAYLOAD_BYTES);
    expect(parseState(payload).state).toMatchObject({
      game: { position: opening.game.position },
      request: { by: 1 },
    });
  },
);

test('a rule set is listed as it was kept, or is refused', () => {
  fc.assert(
    fc.property(sentRules, (rules) => {
      const sets = new RuleSets(memoryFolder());
      if (seedsProblem(rules.seeds) || clashIn(rules))
        return void expect(() => sets.keep(rules)).toThrow(InputError);
      const kept = sets.keep(rules);
      expect([...Object.values(RULE_SETS), ...sets.list()]).toContainEqual(kept);
      expect({ ...kept, name: rules.name }).toEqual(rules);
    }),
    { numRuns: 300 },
  );
});

test('a half-made invention is found as it was left', () => {
  const name = anyText.map(cleanName);
  fc.assert(
    fc.property(
      fc.record({ rules: sentRules, position: anyPosition, editing: name, under: name }),
      (invention) => {
        const home = memoryFolder();
        const keeperAt = () => new InventionKeeper(home, new ManualClock(), expect.unreachable);
        const keeper = keeperAt();
        keeper.change(invention);
        keeper.stop();
        expect(keeperAt().invention).toEqual(invention);
      },
    ),
  );
});

test('any value that a setting takes is read back, and leaves the others alone', () => {
  const key = fc.constantFrom(
    'south name',
    'north name',
    'rules',
    'board port',
    'mqtt ca',
    'table',
    'pace',
    'pie',
  );
  const typed = fc.oneof(
    { weight: 5, arbitrary: anyText },
    { weight: 1, arbitrary: fc.constantFrom('50', 'yes', 'x'.repeat(999)) },
  );
  fc.assert(
    fc.property(fc.array(fc.tuple(key, typed), { maxLength: 5 }), (edits) => {
      const home = memoryFolder();
      const expected = { ...readSettings(home) };
      for (const [key, text] of edits) {
        try {
          const value = SETTINGS[key].read(text);
          writeSettings(home, { [key]: value });
          expected[key] = value;
        } catch (error) {
          if (!(error instanceof InputError)) throw error;
        }
      }
      expect(readSettings(home)).toEqual(expected);
    }),
    { numRuns: 150 },
  );
});

test('no file is written that would be too large to read', () => {
  const home = homeFolderAt(tempFolder());
  const full = `version: 1\n#${'-'.repeat(MAX_FILE_BYTES - 13)}\n`;
  home.replace('settings.txt', full);
  expect(() => writeSettings(home, { pace: 50 })).toFailWith('over 1 MB');
  expect(readSettings(home).pace).toBe(SETTINGS.pace.fallback);
  const unended = `${recordText()}#`.padEnd(MAX_FILE_BYTES, '-');
  expect(() => importRecord(new SavedGames(home), unended)).toFailWith('over 1 MB');
});

test('rules with an empty row are refused even with a position, but a game saved with them opens', async () => {
  const rules = {
    ...RULE_SETS.kalah,
    seeds: { south: [0, 0, 0, 0, 0, 0], north: [1, 1, 1, 1, 1, 1] },
  };
  const position = { seeds: [0, 0, 0, 0, 0, 1, 0, 1, 0, 0, 0, 0, 0, 0], toMove: 'south' };
  expect(() =>
    openGame({ rules, position, seats: TWO_HUMANS, first: 'south' }, testPlatform()),
  ).toFailWith('South');
  const home = memoryFolder({
    'current/board.txt': `version: 1\ngame: ${idAt(0)}\n`,
    [gameFileOf(idAt(0))]: recordText({ rules, start: position, moves: [6] }),
  });
  expect(journalAt(home).previous.game.rules).toEqual(rules);
  const { table, close } = await testSession({}, testPlatform({ home }));
  await close();
  expect(table.state.game.rules).toEqual(RULE_SETS.kalah);
});

test("a match's score stops at the most that a record holds", async () => {
  const start = { seeds: [0, 0, 0, 0, 0, 1, 5, 1, 0, 0, 0, 0, 0, 0], toMove: 'south' };
  const home = memoryFolder({
    'current/board.txt': `version: 1\ngame: ${idAt(0)}\n`,
    [gameFileOf(idAt(0))]: recordText({
      first: 'alternate',
      south: { wins: MAX_WINS },
      start,
      moves: [6],
    }),
  });
  await playOut(tableAt(home), undefined, ['new']);
  expect(journalAt(home).previous.startSeats.south.wins).toBe(MAX_WINS);
});
