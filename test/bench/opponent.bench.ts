// The levels' strength, `master`'s time, and peak memory.
//
// Games are 4-seed `kalah`, with sides alternating; in its 100 games `master` meets the other three
// levels in turn. It thinks in its own thread, with the book and the endgame table, and keeps its
// transposition table from game to game.
//
// Memory is the process's peak resident size over a whole game, with the app served; `master`'s is
// with 5 seeds, while the endgame table is built. A second rule set brings a second endgame table,
// and both are kept. A hint or a review loads the same tables as `master`; the game of two people
// asks for neither. Node's heap for new objects takes 8 to 32 MB from run to run, so a run with
// both rule sets can pass 400 MB.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { AnalyzerThread } from '../../dist/host/node/threads/analyzer-thread.js';
import { EndgameKeeper } from '../../dist/host/node/threads/endgame-keeper.js';
import { variantOf } from '../../dist/host/opponent/solver/index.js';
import { seededRandom } from '../../host/base/random.ts';
import { RULE_SETS } from '../../host/engine/index.ts';
import { pitFor } from '../../host/opponent/levels.ts';
import { visit } from '../support/app/web.ts';
import { CLI } from '../support/cli/cli.ts';
import { withPtyGame } from '../support/cli/pty-game.ts';
import { marginOf, playGame, winShare } from '../support/opponent/players.ts';
import { peakMegabytes, report } from './report.ts';

export async function run({ long }) {
  const home = mkdtempSync(join(tmpdir(), 'sowlight-'));
  try {
    await memory(home);
    await ladder(home, long);
  } finally {
    rmSync(home, { recursive: true, force: true });
  }
}

async function memory(home) {
  await withPtyGame({}, async (kit) => {
    while (!kit.state.over) {
      const { ply, toMove } = kit.state;
      kit.simulator.tap(kit.state[toMove].findIndex(Boolean) + (toMove === 'south' ? 0 : 6));
      await kit.until(() => kit.state.ply > ply);
    }
    report('peak memory of play, two people', peakMegabytes(kit.pid), 'MB', { atMost: 120 });
  });

  // With an empty cache, so that the peak includes building the endgame table.
  const args = [CLI, 'sim', '--json', '--south', 'master', '--north', 'master', '--seeds', '5'];
  const host = spawn(process.execPath, args, { env: { ...process.env, SOWLIGHT_HOME: home } });
  const [states, messages] = [createInterface(host.stdout), createInterface(host.stderr)];
  const lineWith = (lines, text) =>
    new Promise((resolve) => lines.on('line', (line) => line.includes(text) && resolve(line)));
  const playedOut = async (label) => {
    await Promise.all([lineWith(states, '"over":true'), lineWith(messages, 'Endgames learnt')]);
    report(label, peakMegabytes(host.pid), 'MB', { atMost: 400 });
  };
  const address = lineWith(messages, 'The app is at');
  await playedOut('peak memory of sim, master against master');

  // Each rule set has tables of its own, and both are kept.
  const page = await visit((await address).match(/:(\d+)/)[1]);
  const { game: id, revision, seats } = page.view.state;
  const game = { rules: { ...RULE_SETS['empty-capture'], seeds: 5 }, seats };
  const { ok, reason } = await page.ask({ type: 'play.new', game, seen: { id, revision } });
  if (!ok) throw new Error(reason);
  await playedOut('  the same, after a game of empty-capture too');
  page.socket.close();
  host.kill();
  await once(host, 'close');
}

async function ladder(home, long) {
  const random = seededRandom(1);
  const analyzer = new AnalyzerThread(random);
  const keeper = new EndgameKeeper({
    folder: join(home, 'cache'),
    tables: (table) => analyzer.useEndgames(table),
    progress() {},
  });
  await keeper.want(variantOf(RULE_SETS.kalah));
  const [beginner, casual, strong] = ['beginner', 'casual', 'strong'].map(
    (level) => (game) => pitFor(level, game, random),
  );
  let slowest = 0;
  const master = async (game) => {
    const start = performance.now();
    const { action } = await analyzer.choose('master', game);
    slowest = Math.max(slowest, performance.now() - start);
    return action;
  };

  const games = long ? 200 : 20;
  for (const [name, player, other] of [
    ['casual against beginner', casual, beginner],
    ['strong against casual', strong, casual],
    ['master against strong', master, strong],
  ]) {
    report(`${name}, won of ${games} games`, 100 * (await winShare(player, other, games)), '%', {
      atLeast: 75,
    });
  }
  const margins = [];
  while (margins.length < games / 2) {
    margins.push(
      marginOf(
        await playGame({ south: master, north: [beginner, casual, strong][margins.length % 3] }),
      ),
    );
  }
  const share = (least) =>
    (100 * margins.filter((margin) => margin >= least).length) / margins.length;
  report(`master moving first, won of ${margins.length} games`, share(1), '%', { atLeast: 100 });
  report('master moving first, won by 8 or more', share(8), '%', { atLeast: 95 });
  report("master's slowest answer", slowest, 'ms', { atMost: 2000 });
  await Promise.all([analyzer.stop(), keeper.stop()]);
}
