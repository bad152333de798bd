// The board's own computer player: how well it plays, and how soon it answers.
//
// Times are from the shipped hex, in 4 early positions of each rule set (40 with --long). An answer
// runs from the release that lets the computer start, so it has had no sowing in which to think. A
// hint runs from the end of its gesture. The firmware cuts a search short at 900 ms.
//
// The matches are 4-seed `kalah` with sides alternating. They would take the emulator over an hour,
// so the board's moves come from its source, built natively. That build gets only the steps that
// the emulated chip with rings has time for in 900 ms, and every hint that the chip finishes must
// be that build's too. Over 200 games, chance alone moves a share by about 3.5 points.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pick, seededRandom } from '../../host/base/random.ts';
import { legalPits, newGame, play, RULE_SETS, rowOf, winnerOf } from '../../host/engine/index.ts';
import { pitFor } from '../../host/opponent/levels.ts';
import { BOARD_KINDS } from '../../host/table/board-kinds.ts';
import { isWhite } from '../support/board/pixels.ts';
import { buildNativeGame, newGameLine, startNative } from '../support/firmware/native.ts';
import { playGame } from '../support/opponent/players.ts';
import { charged, msUntil, STRIPS } from './emulated.ts';
import { report } from './report.ts';

const GAMES = 200;
/** The firmware cuts a search short after this long. */
const THINKING_MS = 900;
const RULES = {
  kalah: RULE_SETS.kalah,
  'kalah of 12': { ...RULE_SETS.kalah, seeds: 12 },
  'relay of 12': { ...RULE_SETS.relay, seeds: 12 },
};

export async function run({ seed, long }) {
  const folder = mkdtempSync(join(tmpdir(), 'sowlight-'));
  const native = startNative(buildNativeGame(folder, ['-O2']));
  /** A person's seat stands for the giver of hints. */
  const think = async (kind, rules, position, mostSteps = 1e9) => {
    await native.ask(newGameLine(rules, position));
    const answer = await native.ask(`think ${BOARD_KINDS.indexOf(kind)} ${mostSteps}`);
    const [pit, steps] = answer.split(' ').map(Number);
    return { pit, steps };
  };
  try {
    const speeds = [];
    for (const [strip, wiring] of Object.entries(STRIPS))
      for (const [name, rules] of Object.entries(RULES)) {
        const positions = openings(rules, long ? 40 : 4, seededRandom(seed));
        const speed = await answers(`${strip}, ${name}`, charged(wiring), rules, positions, think);
        if (rules === RULE_SETS.kalah) speeds.push(speed);
      }
    const mostSteps = Math.floor(THINKING_MS * Math.min(...speeds));
    report("steps of kalah's search that the chip has time for", mostSteps, '');
    await native.ask(`stir ${seed}`);
    for (const level of ['beginner', 'casual', 'strong']) {
      const board = async ({ rules, position }) =>
        (await think(level, rules, position, mostSteps)).pit;
      await match(level, board, seededRandom(seed));
    }
  } finally {
    await native.stop();
    rmSync(folder, { recursive: true });
  }
}

/** The emulator would take over an hour, so the board's moves come from its source, built natively. */
async function match(level, board, random) {
  const host = (game) => pitFor(level, game, random);
  let [won, drawn] = [0, 0];
  for (let count = 0; count < GAMES; count++) {
    const [ours, theirs] = count % 2 ? ['north', 'south'] : ['south', 'north'];
    const winner = winnerOf((await playGame({ [ours]: board, [theirs]: host })).position);
    won += Number(winner === ours);
    drawn += Number(winner === 'draw');
  }
  const share = (games) => (100 * games) / GAMES;
  report(`${level}, built natively, won of ${GAMES} against the host's`, share(won), '%', {
    atLeast: 40,
    atMost: 60,
  });
  report('  drawn', share(drawn), '%');
}

/** Positions early in random games, where the search has most to look at. South is to move. */
function openings(rules, count, random) {
  const positions = [];
  while (positions.length < count) {
    let game = newGame(rules);
    for (let ply = 0; ply < 2 * (positions.length % 8) && game.position.toMove; ply++)
      game = play(game, pick(random, legalPits(game.position, game.rules)));
    if (game.position.toMove) positions.push({ ...game.position, toMove: 'south' });
  }
  return positions;
}

/** Gives the chip's speed, in steps of the search a millisecond. */
async function answers(name, board, rules, positions, think) {
  const { sim } = board;
  const [hints, moves] = [[], []];
  const latches = [];
  const finished = { steps: 0, ms: 0, unlike: 0 };
  let [frames, ms, longestGap] = [0, 0, 0];
  sim.latches.subscribe(({ at }) => latches.push(at));
  const filmed = async (isShown) => {
    latches.length = 0;
    const took = await msUntil(board, isShown);
    frames += latches.length;
    ms += took;
    longestGap = Math.max(longestGap, ...latches.slice(1).map((at, index) => at - latches[index]));
    return took;
  };

  for (const position of positions) {
    board.load(rules, position);
    board.askForHint();
    let hinted = 0;
    // Brightly, since a ring's second lap of seeds is green too.
    const isGreen = (color) => color >> 16 === 0 && color >> 8 > Math.max(100, color & 0xff);
    const hint = await filmed((colors) => {
      // The gesture's own two pits are green until it is obeyed.
      const green = rowOf(colors, 'south').map(isGreen);
      hinted = green.indexOf(true) + 1;
      return green.filter(Boolean).length === 1;
    });
    hints.push(hint);
    if (hint < THINKING_MS) {
      const { pit, steps } = await think('human', rules, position);
      finished.steps += steps;
      finished.ms += hint;
      finished.unlike += Number(hinted !== pit);
    }

    // When it is let start, it has had no sowing during which to think.
    board.load(rules, { ...position, toMove: null }, { north: 'strong' });
    sim.tap(6, 50);
    board.wait(50);
    const untilDark = await msUntil(board, (colors) => !isWhite(colors[7]));
    moves.push(untilDark + (await filmed((colors) => rowOf(colors, 'north').some(isWhite))));
  }
  report(`${name}: strong's slowest answer`, Math.max(...moves), 'ms', { atMost: 1000 });
  report('  slowest hint', Math.max(...hints), 'ms', { atMost: 1000 });
  report('  frames meanwhile', (1000 * frames) / ms, 'a second', { atLeast: 20 });
  report('  longest wait for a frame', longestGap, 'ms');
  const cutShort = hints.filter((each) => each >= THINKING_MS).length;
  report(`  hints cut short, of ${hints.length}`, cutShort, '');
  report("  other hints that are not the native build's", finished.unlike, '', { atMost: 0 });
  return finished.steps / finished.ms;
}
