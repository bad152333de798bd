// Plays a few moves through the real controls and lights, on a clock that repeats exactly.
import { verbatim } from '../../host/base/phrase.ts';
import { seededRandom } from '../../host/base/random.ts';
import { type Frame, inputOfLight } from '../../host/board/board.ts';
import { Controls } from '../../host/controls/controls.ts';
import { DEFAULT_CONTROL_SETTINGS } from '../../host/controls/settings.ts';
import { type Hollow, hollowOf, RULE_SETS } from '../../host/engine/index.ts';
import { Lights } from '../../host/lights/lights.ts';
import { ManualClock } from '../../host/node/manual-clock.ts';
import { LocalTable } from '../../host/table/local-table.ts';
import { openGame, TWO_HUMANS } from '../../host/table/opening.ts';
import { english } from '../../host/words/english.ts';
import { describePly } from '../../host/words/narration.ts';
import { MemoryBoard } from '../../sim/memory-board.ts';

export const RING_PIXELS = 12;

const SAMPLE_MS = 50;
/** The players' own pace. Everything else is timed by the controls. */
const PLAYER_MS = { think: 900, press: 350, end: 2200 } as const;

/** What the board looks like for `SAMPLE_MS`. */
export interface Sample {
  readonly frame: Frame;
  readonly pressed: readonly Hollow[];
  /** The latest move, in the app's words. */
  readonly caption: string;
}

export interface Recording {
  readonly samples: readonly Sample[];
  readonly ms: number;
}

/** Taps these pits in a new game of Kalah, each on the row that is to move. */
export async function recordMoves(pits: readonly number[]): Promise<Recording> {
  const clock = new ManualClock();
  const chance = { random: seededRandom(1), date: () => new Date(0) };
  const setup = { rules: RULE_SETS.kalah, seats: TWO_HUMANS, first: 'south' } as const;
  const table = new LocalTable(openGame(setup, chance), chance);
  const board = new MemoryBoard({ clock, pixelsPerHollow: RING_PIXELS });
  const controls = new Controls(table, clock, DEFAULT_CONTROL_SETTINGS, {
    coach: { hint: async () => ({ action: 1, advice: verbatim('') }) },
    ruleSets: () => [],
    dimmer: { brightness: 100, setBrightness() {} },
  });
  const lights = new Lights(controls, clock, board);
  board.presses.subscribe((event) => controls.handlePit(event));
  lights.frames.subscribe((frame) => board.show(frame));
  board.start();
  lights.start();

  const samples: Sample[] = [];
  async function watch(ms: number): Promise<void> {
    for (let past = 0; past < ms; past += SAMPLE_MS) {
      const ply = table.state.game.plies.at(-1);
      samples.push({
        frame: board.frame,
        pressed: [...controls.scene.interaction.held],
        caption: ply ? english(describePly(ply)) : '',
      });
      await clock.run(SAMPLE_MS);
    }
  }

  for (const pit of pits) {
    const { toMove } = table.state.game.position;
    const input = toMove ? inputOfLight(hollowOf(toMove, pit)) : undefined;
    if (input === undefined) throw new RangeError(`Nobody can play pit ${pit}.`);
    await watch(PLAYER_MS.think);
    board.down(input);
    await watch(PLAYER_MS.press);
    board.up(input);
    await clock.run(0);
    while (controls.scene.interaction.activity.type === 'sowing') await watch(SAMPLE_MS);
  }
  await watch(PLAYER_MS.end);
  lights.stop();
  controls.stop();
  return { samples, ms: samples.length * SAMPLE_MS };
}
