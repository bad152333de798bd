import { seededRandom } from '../../host/base/random.ts';
import { inputOfLight } from '../../host/board/board.ts';
import { Controls } from '../../host/controls/controls.ts';
import { DEFAULT_CONTROL_SETTINGS } from '../../host/controls/settings.ts';
import { formatPosition, hollowOf, parsePosition, RULE_SETS } from '../../host/engine/index.ts';
import { MemoryBoard } from '../../host/library/sim.ts';
import { glowsOf } from '../../host/lights/language.ts';
import { Lights } from '../../host/lights/lights.ts';
import { ManualClock } from '../../host/node/manual-clock.ts';
import { LocalTable } from '../../host/table/local-table.ts';
import { openGame, TWO_HUMANS } from '../../host/table/opening.ts';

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

/** A table with controls and lights on an in-memory board. */
export function makeBoardGame({
  pieces = 'lights',
  pixelsPerHollow = 1,
  sensors = DEFAULT_CONTROL_SETTINGS.sensors,
  lit = true,
  plain = false,
  coach,
  ...options
} = {}) {
  const clock = new ManualClock();
  const table = options.table ?? makeTable(options);
  const board = new MemoryBoard({ clock, pixelsPerHollow });
  const controls = new Controls(
    table,
    clock,
    { ...DEFAULT_CONTROL_SETTINGS, pieces, sensors },
    coach,
  );
  const lights = new Lights(controls, clock, { pixelsPerHollow, plain });
  board.presses.subscribe((event) => controls.feel(event));
  board.connections.subscribe(() => controls.release());
  lights.frames.subscribe((frame) => board.show(frame));
  board.start();
  if (lit) lights.start();

  const down = (name) => board.down(inputOfLight(hollowNamed(name)));
  const up = (name) => board.up(inputOfLight(hollowNamed(name)));
  return {
    clock,
    table,
    board,
    controls,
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
