// `sowlight games`, and the Games page's questions over a WebSocket, with many saved games.
//
// The games are random ones of Kalah, Oware and relay, 56 moves long on average and some unfinished.
// Their files were just written and so are in the system's cache; Sowlight keeps no index of them.
// A command is timed from its spawning to its end, as the median of 5 runs, into a pipe.
//
// The host is that of latency.bench.ts. A figure runs from a request to its reply; no browser draws
// it. A search reads the whole list. Releases are then timed while one search follows another.

import { seededRandom } from '../../host/base/random.ts';
import { visit } from '../support/app/web.ts';
import { withPtyGame } from '../support/cli/pty-game.ts';
import { fillWithGames, mixedGame } from '../support/store/records.ts';
import { commandSeconds } from './command-time.ts';
import { releaseToSowing, reportSowing } from './latency.bench.ts';
import { report } from './report.ts';

const RUNS = 5;
const GAMES = 10_000;

export async function run() {
  const random = seededRandom(1);
  const prepare = ({ home }) => {
    fillWithGames(home, GAMES, (hour) => mixedGame(random, hour));
    report('games --json, with 10,000 games', listing(home, '--json'), 's', { atMost: 2 });
    report('games --limit 10000', listing(home, '--limit', '10000'), 's', { atMost: 2 });
  };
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
    report('first search, for the oldest game', await time(search), 'ms', { atMost: 2000 });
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

function listing(home: string, ...flags: string[]) {
  return commandSeconds(home, ['games', ...flags], RUNS, (output) => {
    if (output.split('\n').length !== GAMES + 1) throw new Error('The list lacks games.');
  });
}
