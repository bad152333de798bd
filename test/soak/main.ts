// npm run soak [-- --board memory|firmware --games N --seed N --pieces lights|seeds|sensed --fault NAME ...]
//
// The fault campaign plays random games and matches under random rules at six exhibits, two each
// with `lights`, `seeds` and `sensed`. Each is a real session with a watcher and a page, on a clock
// that the campaign drives, so a seed repeats a run. Commands come from bouncing pits, the app and
// MQTT, often at once, often twice, and now and then against the rules. One host of each pair is
// never killed, so that a leak would show. Unless --pieces or --fault is given, a teacher and three
// tables hold a class beside them. Only the firmware's board can leave its host, so only its run
// tries hand-overs, and it goes on past --games until it has met every fault.
//
// A referee keeps its own games by its own rules, and never reads the EEPROM. The campaign fails
// if:
// - a move's path, its result, the legal pits or a match's score differ from the referee's;
// - a command is lost, or one is carried out that nobody gave for that moment;
// - the board is not back within 3 s of its return;
// - the table, the LEDs, the app or the mirror does not come to agree with the referee;
// - a watched move does not show each of its first 20 steps on the LEDs, in order;
// - following the lights with real seeds leaves them unlike the game;
// - a board that wakes alone shows another game than its own, or a hand-over picks the wrong game;
// - games that the log has lost go unmentioned, or a game is called saved while the disk is full;
// - a saved move is lost, a game's file is wrong, or files do not catch up once the disk has room;
// - the class's results or standings differ from the referee's;
// - the heap's data, timers or handles grow from the first tenth to the last.
//
// The broker and the page's socket are in memory, hands are never clumsy, no computer plays, no bit
// of the log is flipped, and a kill falls between two writes: those cases have tests of their own.
// test/system/soak/campaign.test.ts breaks the host on purpose, and checks that the campaign notices.
import { parseArgs } from 'node:util';
import { PIECES } from '../../host/controls/settings.ts';
import { campaign } from './campaign.ts';
import { FAULTS } from './faults.ts';

const GAMES = { memory: 10_000, firmware: 200 };

const text = { type: 'string' } as const;
const { values } = parseArgs({
  options: {
    board: text,
    games: text,
    seed: text,
    pieces: text,
    fault: { ...text, multiple: true },
  },
});
const { pieces, fault: named } = values;
const unknown = named?.find((name) => !Object.hasOwn(FAULTS, name));
if (unknown !== undefined) {
  console.error(`There is no fault "${unknown}". There are: ${Object.keys(FAULTS).join(', ')}.`);
  process.exit(2);
}
const listed = (counts) =>
  Object.entries(counts)
    .map(([name, count]) => `${count} ${name}`)
    .join(', ');
const seed = Number(values.seed ?? Date.now() % 1e6);
for (const board of values.board ? [values.board] : Object.keys(GAMES)) {
  const games = Number(values.games ?? GAMES[board]);
  if (
    !(board in GAMES) ||
    !(games >= 10) ||
    !Number.isInteger(seed) ||
    (pieces !== undefined && !PIECES.includes(pieces))
  ) {
    console.error(
      'Give --board memory or firmware, --games of 10 or more, a whole --seed, and --pieces lights, seeds or sensed.',
    );
    process.exit(2);
  }
  console.log(`${games} games on the ${board} board, seed ${seed}`);
  try {
    const { accepted, faults, happenings, slowestRecoveryMs, resources } = await campaign({
      board,
      games,
      seed,
      pieces,
      faults: named,
    });
    console.log(
      `  no divergence in ${accepted} accepted commands; slowest recovery ${slowestRecoveryMs} ms`,
    );
    console.log(`  faults: ${listed(faults)}`);
    console.log(`  away from the host, and in class: ${listed(happenings)}`);
    const unmet = (named ?? []).filter((name) => !faults[name]);
    if (unmet.length > 0) console.log(`  never met: ${unmet.join(', ')}`);
    for (const [name, [first, last]] of Object.entries(resources))
      console.log(
        `  ${name}: ${first.toFixed(1)} in the first tenth, ${last.toFixed(1)} in the last`,
      );
  } catch (error) {
    console.error(error.message);
    process.exit(1);
  }
}
