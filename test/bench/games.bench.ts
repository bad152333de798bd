// The Games page's questions, put over a WebSocket to a host with many saved games.
//
// The host is that of latency.bench.ts. Its games are whole random ones, whose files were just
// written and so are in the system's cache. A figure runs from a request to its reply; no browser
// draws it. A search reads the whole list. Releases are then timed while one search follows
// another.

import { pick, seededRandom } from '../../host/base/random.ts';
import { actionOf, legalPits, newGame, play, RULE_SETS } from '../../host/engine/index.ts';
import { visit } from '../support/app/web.ts';
import { withPtyGame } from '../support/cli/pty-game.ts';
import { fillWithGames } from '../support/store/records.ts';
import { releaseToSowing, reportSowing } from './latency.bench.ts';
import { report } from './report.ts';

const GAMES = 10_000;

export async function run() {
  const random = seededRandom(1);
  const prepare = ({ home }) =>
    fillWithGames(home, GAMES, (hour) => ({
      south: { name: hour === 0 ? 'Zoë' : `Pupil ${hour % 300}` },
      moves: wholeGame(random),
    }));
  await withPtyGame({ flags: ['--web', '0'], prepare }, async (kit) => {
    const page = await visit(Number(/127.0.0.1:(\d+)/.exec(kit.stderr)[1]));
    const time = async (work: () => Promise<unknown>) => {
      const started = performance.now();
      await work();
      return performance.now() - started;
    };
    /** A page searches by reading the whole list, a stretch at a time. */
    const search = async (after?: string) => {
      const { value } = await page.ask({ type: 'games.list', after, limit: 500 });
      const last = value.games.at(-1);
      if (value.more) await search(last.id);
      else if (last.players.south.name !== 'Zoë') throw new Error('The oldest game is missing.');
    };
    const firstPage = () => page.ask({ type: 'games.list', limit: 12 });
    report('first page of 10,000 games', await time(firstPage), 'ms', { atMost: 300 });
    report('first search, for the oldest game', await time(search), 'ms');
    report('a later search', await time(search), 'ms', { atMost: 1000 });

    let pressing = true;
    const searching = (async () => {
      while (pressing) await search();
    })();
    const samples = await releaseToSowing(kit);
    pressing = false;
    await searching;
    reportSowing('while searching', samples);
    page.socket.terminate();
  });
}

function wholeGame(random) {
  let game = newGame(RULE_SETS.kalah);
  while (game.position.toMove)
    game = play(game, pick(random, legalPits(game.position, game.rules)));
  return game.plies.map(actionOf);
}
