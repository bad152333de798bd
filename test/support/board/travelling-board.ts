import { onTestFinished } from 'vitest';
import { HAND_OVER_MS } from '../../../host/board/eeprom.ts';
import { actionOf } from '../../../host/engine/index.ts';
import { ManualClock, Simulator } from '../../../host/library/sim.ts';
import { SavedGames } from '../../../host/store/saved-games.ts';
import { handsAt } from '../firmware/alone.ts';
import { gameIn } from '../firmware/eeprom.ts';
import { testPlatform, testSession } from '../session.ts';
import { memoryFolder } from '../store/memory-folder.ts';
import { gamesIn } from '../store/records.ts';

/** An emulated board that goes between chargers and hosts, each of which takes it for a physical one. */
export function travellingBoard(options = {}) {
  const clock = new ManualClock();
  const sim = new Simulator({ clock, resetOnOpen: true, ...options });
  sim.start();
  let hosts = 0;

  /** Starts a host and plugs the board into it. */
  async function host({ home = memoryFolder(), game = { first: 'south' }, board, ...rest } = {}) {
    const hardware = { serialConnector: async () => sim.cable };
    const platform = testPlatform({ clock, home, hardware, seed: ++hosts, ...rest });
    const session = await testSession(
      { role: { type: 'host', game }, board: { attached: true, ...board } },
      platform,
    );
    const close = async () => {
      let closed = false;
      const closing = session.close().finally(() => {
        closed = true;
      });
      await clock.until(() => closed);
      await closing;
    };
    onTestFinished(close);
    session.start();
    const running = {
      ...session,
      home,
      close,
      moves: () => session.table.state.game.plies.map(actionOf),
      /** The moves of each saved game, the oldest game first. */
      saved: () =>
        gamesIn(new SavedGames(home))
          .reverse()
          .map(({ game: { plies } }) => plies.map(actionOf)),
      async play(...pits) {
        for (const pit of pits) await session.table.send({ type: 'move', pit }, { via: 'app' });
        await clock.run(60 + 15 * pits.length);
      },
      async plug() {
        sim.plug();
        await clock.until(() => session.board.connection.state === 'connected');
        // Time to write a game afresh.
        await clock.run(400);
      },
    };
    await running.plug();
    return running;
  }

  return {
    clock,
    sim,
    host,
    ...handsAt(sim, (ms) => clock.run(ms)),
    game: () => gameIn(sim.eeprom.bytes),
    async toCharger() {
      sim.unplug();
      sim.charge();
      await clock.run(HAND_OVER_MS.waking + 150);
    },
  };
}
