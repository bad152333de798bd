import { seededRandom } from '../../host/base/random.ts';
import { inputOfLight } from '../../host/board/board.ts';
import { formatPosition, hollowOf, parsePosition, RULE_SETS } from '../../host/engine/index.ts';
import { MemoryBoard } from '../../host/library/sim.ts';
import { glowsOf } from '../../host/lights/scene-glows.ts';
import { ManualClock } from '../../host/node/manual-clock.ts';
import { LocalTable } from '../../host/table/local-table.ts';
import { openGame, TWO_HUMANS } from '../../host/table/opening.ts';
import { testPlatform, testSession } from './session.ts';
import { memoryFolder } from './store/memory-folder.ts';

export function makeTable({ rules = {}, position, seed = 1, ...setup } = {}) {
  const chance = { random: seededRandom(seed), date: () => new Date(0) };
  const state = openGame(
    {
      rules: { ...RULE_SETS.kalah, ...rules },
      seats: TWO_HUMANS,
      first: 'south',
      position: position && parsePosition(position),
      ...setup,
    },
    chance,
  );
  return new LocalTable(state, chance);
}

/** "S3" is South's pit 3, and "N7" North's store. */
export function hollowNamed(name) {
  return hollowOf(name[0] === 'S' ? 'south' : 'north', Number(name[1]));
}

/**
 * A session on an in-memory board. Unless it is `lit`, only the board is started, which is quicker.
 * `settings` is the text of the settings file, and `role` may have it join another host.
 */
export async function makeBoardGame({
  pieces,
  pixelsPerHollow = 1,
  plain = false,
  lit = true,
  rules,
  position,
  settings = '',
  role,
  platform: { clock = new ManualClock(), ...changes } = {},
  ...game
} = {}) {
  const board = Object.assign(new MemoryBoard({ clock, pixelsPerHollow }), { plain });
  const home = memoryFolder({ 'settings.txt': settings });
  const start = position ? { position: parsePosition(position) } : { first: 'south' };
  const options = {
    role: role ?? {
      type: 'host',
      game: { rules: { ...RULE_SETS.kalah, ...rules }, ...start, ...game },
    },
    board: { attached: true, pieces },
  };
  const session = await testSession(
    options,
    testPlatform({ clock, home, hardware: { board }, ...changes }),
  );
  const { table, controls } = session;
  if (lit) session.start();
  else board.start();

  const down = (name) => board.down(inputOfLight(hollowNamed(name)));
  const up = (name) => board.up(inputOfLight(hollowNamed(name)));
  return {
    ...session,
    clock,
    home,
    down,
    up,
    /** Presses the pits together. */
    async press(names, ms = 100) {
      names.split('+').forEach(down);
      clock.advance(ms);
      names.split('+').forEach(up);
      await clock.run(0);
    },
    glow: (name) => glowsOf(controls.scene)[hollowNamed(name)],
    light: (name) => board.frame[hollowNamed(name)],
    get position() {
      return formatPosition(table.state.game.position);
    },
    get plies() {
      return table.state.game.plies.length;
    },
    get activity() {
      return controls.scene.interaction.activity;
    },
  };
}
