// Each level against the one below it. A score counts a draw as half a win. Games have 4 seeds a
// pit, sides alternate, and a game stops once a store has more than half of the seeds. With --long,
// the slow levels play as many games as the quick ones.
//
// A `relay` game begins with one random turn by each side, and is played from both sides. From the
// usual start `strong` banks 25 seeds in its first turn, so no opponent could score over 50%.
//
// The games run on one thread, with time counted in looks at the watch, each about a millisecond.
// `master`, and `lion` late in a game, have 1,600 for a move of `kalah`, 5 in `oware` and 200 in
// `relay`.
//
// `strong`, `lion` and `master` vary their `kalah` openings little, so their scores rest on a few
// lines. A small change to `lion`'s depth or endgame can move a score by 30 points.
import { seededRandom } from '../../host/base/random.ts';
import { RULE_SETS } from '../../host/engine/index.ts';
import { Analyzer } from '../../host/opponent/analyzer.ts';
import { MOVE_MS } from '../../host/opponent/job-queue.ts';
import { buildEndgames, FULL_SEEDS } from '../../host/opponent/solver/endgames.ts';
import { LEVELS } from '../../host/table/table.ts';
import { levelsOf, randomOpening, rememberingLevelsOf, scoreOf } from './ladder-match.ts';
import { report } from './report.ts';

const { kalah, oware, relay } = RULE_SETS;
/** Games of a pair in `oware` and `relay`: more for the levels that are quick. */
const GAMES = { quick: 200, slow: 60 };

export function run({ seed, long }) {
  const analyzer = new Analyzer();
  analyzer.useEndgames(buildEndgames('kalah', FULL_SEEDS));
  const climb = (rules, { games, randomTurns = 0, players, target }) => {
    for (const [index, level] of LEVELS.slice(1).entries()) {
      const random = seededRandom(1000 * seed + index);
      const opening = () => randomOpening(rules, randomTurns, random);
      const [below, count] = [LEVELS[index], games(index)];
      const score = scoreOf(level, below, count, opening, players(random));
      report(`${rules.name}: ${level} against ${below}, ${count} games`, score, '%', target);
    }
  };

  const known = new Map();
  climb(kalah, {
    games: () => 400,
    players: (random) => rememberingLevelsOf(analyzer, random, MOVE_MS, known),
    target: { atLeast: 60, atMost: 80 },
  });
  const games = (below) => (long || below < LEVELS.indexOf('monkey') ? GAMES.quick : GAMES.slow);
  const target = { atLeast: 50.1 };
  climb(oware, { games, players: (random) => levelsOf(analyzer, random, 5), target });
  // From the usual start, whoever begins wins once they look 3 moves ahead, so every pair would score 50%.
  climb(relay, {
    games,
    randomTurns: 2,
    players: (random) => levelsOf(analyzer, random, 200),
    target,
  });
}
