// Boards on a clock that moves only when told to, so that a figure is the same on any computer.
import { GESTURES } from '../../host/controls/hands/gestures.ts';
import { BUTTON_MS } from '../../host/controls/timings.ts';
import { ManualClock, Simulator } from '../../host/library/sim.ts';
import { boardAlone } from '../support/firmware/alone.ts';
import { eepromWith } from '../support/firmware/eeprom.ts';
import { logOf } from '../support/firmware/random-games.ts';
import { testPlatform, testSession } from '../support/session.ts';
import { memoryFolder } from '../support/store/memory-folder.ts';
import { hollowsOf } from './looks.ts';

/** Rings have a supply of their own, and so a higher cap. */
export const STRIPS = {
  'one pixel': { pixelsPerHollow: 1 },
  'rings of 12': { pixelsPerHollow: 12, maxMilliamps: 3000 },
};

/** A board on a charger. `load` restarts it with a game in its log. */
export function charged(wiring, setup = {}) {
  const board = boardAlone({ wiring });
  const { sim } = board;
  return {
    ...board,
    load(rules, start, options) {
      sim.unplug();
      const log = logOf(rules, start, options);
      sim.eeprom.bytes.set(eepromWith({ setup: { wiring, ...setup }, log }));
      board.wake();
    },
    /** Holds South's pits for a hint, and returns at the moment at which it is asked for. */
    askForHint() {
      for (const pit of GESTURES.hint) sim.tap(pit - 1, BUTTON_MS.gesture + 20);
      board.wait(BUTTON_MS.gesture);
    },
  };
}

/** A board with a whole session for its host, which takes no time to compute. */
export async function hosted(wiring, rules) {
  const clock = new ManualClock();
  const sim = new Simulator({ clock, wiring, eeprom: eepromWith({ setup: { wiring } }) });
  sim.start();
  const session = await testSession(
    { role: { type: 'host', game: { rules, first: 'south' } }, board: { attached: true } },
    testPlatform({
      clock,
      home: memoryFolder({
        'settings.txt': `board pixels: ${wiring.pixelsPerHollow}\nboard current cap: ${wiring.maxMilliamps ?? 350}`,
      }),
      hardware: { serialConnector: async () => sim.cable },
    }),
  );
  session.start();
  await clock.until(() => session.board.connection.state === 'connected');
  await clock.run(1000);
  return {
    sim,
    wait: (ms) => clock.run(ms),
    undo: () => session.table.send({ type: 'undo' }, { via: 'terminal' }),
    close: () => Promise.all([session.close(), clock.run(1000)]),
  };
}

/** The board's milliseconds from now until its strip latches what `isShown` accepts. */
export async function msUntil({ sim, wait }, isShown, limitMs = 2000) {
  const from = sim.elapsedMs;
  let shownAt: number | undefined;
  const cancel = sim.latches.subscribe(({ at }) => {
    if (shownAt === undefined && isShown(hollowsOf(sim))) shownAt = at;
  });
  while (shownAt === undefined && sim.elapsedMs < from + limitMs) await wait(1);
  cancel();
  if (shownAt === undefined) throw new Error(`Not shown within ${limitMs} ms: ${isShown}`);
  return shownAt - from;
}
