// Oware's move counts against test/data/oware.json, its levels, and `master`'s depth.
//
// In the games between levels, sides alternate and no clock is used, so they are the same on any
// computer: `master` gets 12,000 positions a move, a small part of what its time allows. Depth is
// that of the last round finished in a move's time, with an empty table. That search follows
// unlikely moves less far; at full width it follows them all.
//
// The match needs --uci COMMAND, which starts an Oware engine that speaks UCI. The published
// figures are against Aalina 1.2.1 (github.com/joansalasoler/aalina) on OpenJDK 17, with its
// default table and with neither book nor endgame file. Each opening is four random moves, played
// from both sides, for 100 games (400 with --long). The programs share one core, think only on
// their own time, and have 3 s to warm up. Our engine is the referee.
//
// It imports built files, since tsx's way of loading would slow the levels that are timed.
import * as engine from '../../dist/host/engine/index.js';
import { AnalyzerThread } from '../../dist/host/node/threads/analyzer-thread.js';
import { Analyzer } from '../../dist/host/opponent/analyzer.js';
import { answerJob } from '../../dist/host/opponent/jobs.js';
import { OwareSearch } from '../../dist/host/opponent/oware/search.js';
import { pick, seededRandom } from '../../host/base/random.ts';
import { MOVE_MS } from '../../host/opponent/job-queue.ts';
import { countedTime } from '../../host/opponent/search-watch.ts';
import data from '../data/oware.json' with { type: 'json' };
import { packedPerft } from '../support/opponent/packed-perft.ts';
import { winShare } from '../support/opponent/players.ts';
import { uciEngine } from '../support/opponent/uci.ts';
import { report } from './report.ts';

const { actionOf, legalPits, newGame, play, playMove, RULE_SETS, winnerOf } = engine;
const { oware } = RULE_SETS;
const PERFT_DEPTH = 9;
const LADDER_GAMES = 200;
/** Master's time in the ladder, as looks at its watch: 12,000 positions, a small part of its real time. */
const MASTER_LOOKS = 3;
const MATCH_MS = 25;

export async function run({ long, seed, uci }) {
  perft();
  await depth();
  await ladder(seed);
  if (uci) await match(uci, long ? 400 : 100, seed);
}

function perft() {
  const start = newGame(oware).position;
  const byEngine = new Array(PERFT_DEPTH).fill(0);
  // No game from the start ends, or repeats a position, within these moves.
  const visit = (position, level) => {
    const pits = legalPits(position, oware);
    byEngine[level] += pits.length;
    if (level + 1 < PERFT_DEPTH)
      for (const pit of pits) visit(playMove(oware, position, pit).after, level + 1);
  };
  visit(start, 0);
  const counts = { 'the engine': byEngine, "master's search": packedPerft(start, PERFT_DEPTH) };
  for (const [name, leaves] of Object.entries(counts)) {
    const right = leaves.filter((count, at) => count === data.perft[at]).length;
    report(`perft by ${name}, to ${leaves.at(-1)}: depths that match`, right, 'depths', {
      atLeast: PERFT_DEPTH,
    });
  }
}

async function depth() {
  for (const fullWidth of [false, true]) {
    const began = performance.now();
    const search = new OwareSearch();
    const isDue = () => performance.now() >= began + MOVE_MS;
    const found = search.think(newGame(oware), isDue, { fullWidth });
    if (fullWidth) report('  the same, with no line cut short', found.depth, 'moves');
    else report("master's depth from the start", found.depth, 'moves', { atLeast: 16 });
    report('  positions searched', search.nodes / 1e6, 'million');
  }
  const thread = new AnalyzerThread(Math.random);
  const began = performance.now();
  await thread.choose('master', newGame(oware));
  report("master's first answer, from a new thread", performance.now() - began, 'ms', {
    atMost: 2000,
  });
  await thread.stop();
}

async function ladder(seed) {
  const random = seededRandom(seed);
  const analyzer = new Analyzer();
  const player = (level) => (game) =>
    analyzer.choose(level, game, random, countedTime(level === 'master' ? MASTER_LOOKS : Infinity))
      .action;
  for (const [level, below] of [
    ['casual', 'beginner'],
    ['strong', 'casual'],
    ['master', 'strong'],
  ]) {
    const share = await winShare(player(level), player(below), LADDER_GAMES, oware);
    report(`${level} against ${below}, won of ${LADDER_GAMES} games`, 100 * share, '%', {
      atLeast: 75,
    });
  }
}

/** Each opening is four random moves, and is played from both sides. Neither thinks on the other's time. */
async function match(command, games, seed) {
  const random = seededRandom(seed);
  const peer = await uciEngine(command);
  const analyzer = new Analyzer();
  const now = () => performance.now();
  const ours = ({ rules, start, plies }, time) => {
    const question = { type: 'choose', level: 'master', seed: random() * 2 ** 32 };
    const job = { question, rules, start, actions: plies.map(actionOf), deadline: now() + time };
    return answerJob(analyzer, job, now, () => false).action;
  };
  const players = [ours, peer.pit].map((pit) => ({ pit, spent: 0, moves: 0, won: 0 }));
  // Both are compiled as they run, so each has a long think first.
  for (const { pit } of players) await pit(play(newGame(oware), 6), 3000);

  const dice = seededRandom(seed);
  let opening = newGame(oware);
  for (let count = 0; count < games; count++) {
    if (count % 2 === 0) {
      opening = newGame(oware);
      while (opening.plies.length < 4)
        opening = play(opening, pick(dice, legalPits(opening.position, oware)));
    }
    const seats = { south: players[count % 2], north: players[1 - (count % 2)] };
    await peer.newGame();
    let game = opening;
    while (game.position.toMove) {
      const player = seats[game.position.toMove];
      const began = now();
      game = play(game, await player.pit(game, MATCH_MS));
      player.spent += now() - began;
      player.moves++;
    }
    const winner = seats[winnerOf(game.position)];
    if (winner) winner.won++;
  }
  peer.stop();
  const [{ won }, { won: lost }] = players;
  const drawn = games - won - lost;
  const name = `master against the UCI engine: ${won} won, ${drawn} drawn, ${lost} lost`;
  report(name, (100 * (won + drawn / 2)) / games, '%', { atLeast: 50 });
  for (const [at, { spent, moves }] of players.entries())
    report(`  ${at ? 'its' : 'our'} mean time for a move`, spent / moves, 'ms');
}
