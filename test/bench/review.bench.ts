// `sowlight analyze FILE --json`, from spawning it to its end, on games of `kalah`, `oware` and `relay`
// between weak levels: 9 games, or 30 with --long. No review is cached, and the endgame table is.
// With --against, another build reviews each game straight afterwards. A mistake is a move that is
// said to cost 3 seeds or more, and it is found again only if both reviews say so.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { EndgameKeeper } from '../../dist/host/node/threads/endgame-keeper.js';
import { seededRandom } from '../../host/base/random.ts';
import { actionOf, RULE_SETS } from '../../host/engine/index.ts';
import { Analyzer } from '../../host/opponent/analyzer.ts';
import { countedTime } from '../../host/opponent/search-watch.ts';
import { playGame } from '../support/opponent/players.ts';
import { recordText } from '../support/store/records.ts';
import { report } from './report.ts';

const NAMES = ['kalah', 'oware', 'relay'];
const LEVELS = ['chick', 'beginner', 'frog', 'penguin', 'casual'];
const MOST_MOVES = 80;

export async function run({ long, against, seed }) {
  const home = mkdtempSync(join(tmpdir(), 'sowlight-review-'));
  try {
    await new EndgameKeeper({ folder: join(home, 'cache'), tables() {} }).want('kalah');
    const random = seededRandom(seed);
    const games = [];
    for (let count = 0; count < (long ? 30 : 9); count++) {
      const name = NAMES[count % NAMES.length];
      writeFileSync(join(home, 'game.txt'), await gameText(RULE_SETS[name], random));
      const ours = await review('dist/host/cli/main.js', home);
      games.push({ name, ours, theirs: against && (await review(against, home)) });
    }
    const slowest = (field) => Math.max(...games.map(({ ours }) => ours[field])) / 1000;
    report('something to read, the slowest', slowest('firstMs'), 's', { atMost: 1 });
    report(`a review of up to ${MOST_MOVES} moves, the slowest`, slowest('ms'), 's', { atMost: 5 });
    if (against) compare(games);
  } finally {
    rmSync(home, { recursive: true });
  }
}

async function gameText(rules, random) {
  const analyzer = new Analyzer();
  const player = () => {
    const level = LEVELS[Math.floor(random() * LEVELS.length)];
    return (game) => analyzer.choose(level, game, random, countedTime()).action;
  };
  const { plies } = await playGame({ south: player(), north: player() }, rules);
  return recordText({ rules, moves: plies.slice(0, MOST_MOVES).map(actionOf) });
}

async function review(program, home) {
  rmSync(join(home, 'cache/reviews'), { recursive: true, force: true });
  const started = performance.now();
  const child = spawn(process.execPath, [program, 'analyze', join(home, 'game.txt'), '--json'], {
    env: { ...process.env, SOWLIGHT_HOME: home },
  });
  const output = text(child.stdout);
  await Promise.race([once(child.stderr, 'data'), output]);
  const firstMs = performance.now() - started;
  const { plies } = JSON.parse(await output);
  return { plies, firstMs, ms: performance.now() - started };
}

function compare(games) {
  const isMistake = ({ cost }) => cost >= 3;
  const pairsIn = (some) =>
    some.flatMap(({ ours, theirs }) => ours.plies.map((ply, at) => [ply, theirs.plies[at]]));
  const percent = (pairs, given, side) => {
    const marked = pairs.filter((pair) => isMistake(pair[given]));
    return (100 * marked.filter((pair) => isMistake(pair[side])).length) / marked.length;
  };
  for (const name of NAMES) {
    const some = games.filter((game) => game.name === name);
    const share = Math.max(...some.map(({ ours, theirs }) => ours.ms / theirs.ms));
    const target = name === 'oware' ? { atMost: 0.15 } : {};
    report(`${name}: our time as a share of theirs, the worst`, share, '', target);
    report('  their mistakes that we find', percent(pairsIn(some), 1, 0), '%');
  }
  const pairs = pairsIn(games);
  const count = (test) => pairs.filter(([ours, theirs]) => test(ours, theirs)).length;
  report('their mistakes that we find, in all', percent(pairs, 1, 0), '%', { atLeast: 90 });
  report('our mistakes that they find', percent(pairs, 0, 1), '%');
  const lost = count((ours, theirs) => theirs.exact && !ours.exact);
  const won = count((ours, theirs) => ours.exact && !theirs.exact);
  const differ = count((ours, theirs) => ours.exact && theirs.exact && ours.cost !== theirs.cost);
  report('moves that only they prove', lost, `of ${pairs.length}`, { atMost: 0 });
  report('moves that only we prove', won, `of ${pairs.length}`);
  report('proofs that disagree', differ, '', { atMost: 0 });
}
