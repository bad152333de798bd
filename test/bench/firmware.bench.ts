// The firmware's size. Flash is the size of the image. RAM is all that the firmware wrote,
// variables and stack, so it is the deepest stack seen and not a proven bound.
//
// Under a host, RAM is measured over 5 emulated seconds of random frames for rings of 16, presses
// and damaged bytes. Alone, it is measured over a hint and two take-backs in a relay with every
// option, in `lights` and in `seeds`, while a chattering input raises interrupts.
import { readFileSync } from 'node:fs';
import { pick, seededRandom } from '../../host/base/random.ts';
import { DARK_FRAME, INPUT_COUNT } from '../../host/board/board.ts';
import { flashImage } from '../../host/board/hex.ts';
import { SerialBoard } from '../../host/board/serial/serial-board.ts';
import { DEFAULT_WIRING, MAX_PIXELS_PER_HOLLOW } from '../../host/board/wiring.ts';
import { actionOf, legalPits, newGame, play, RULE_SETS } from '../../host/engine/index.ts';
import { ManualClock, Simulator } from '../../host/library/sim.ts';
import { readlineSplitter } from '../../host/node/serial/readline-splitter.ts';
import { ATMEGA328P } from '../../sim/chip/model.ts';
import { charged } from './emulated.ts';
import { report } from './report.ts';

const { flashBytes } = ATMEGA328P;

export async function run({ seed }) {
  const hex = readFileSync(new URL('../../firmware/sowlight.hex', import.meta.url), 'utf8');
  const size = flashImage(hex, flashBytes).findLastIndex((byte) => byte !== 0xff) + 1;
  report('flash', size, 'bytes', { atMost: 26_000 });
  const ram = (when, bytes) =>
    report(`RAM, with the stack, ${when}`, bytes, 'bytes', { atMost: 1700 });
  ram('under a host', await peakRam(seededRandom(seed)));
  for (const pieces of ['lights', 'seeds'])
    ram(`alone in ${pieces}`, await peakRamAlone(pieces, seededRandom(seed)));
}

/** A hint's search and take-backs in a game with every rule, while an input's interrupts rain down. */
async function peakRamAlone(pieces, random) {
  const rules = { ...RULE_SETS.relay, seeds: 12, capture: 'facing', pie: true, majority: true };
  let game = newGame(rules);
  while (game.plies.length < 4)
    game = play(game, pick(random, legalPits(game.position, game.rules)));
  const board = charged({}, { pieces });
  const { sim, clock } = board;
  board.load(rules, game.start, { moves: game.plies.map(actionOf) });
  // With real seeds, this says that they are laid out.
  await board.gesture('yes');
  const chatter = (active: boolean) => {
    sim.setInput(INPUT_COUNT - 1, active);
    clock.after(0.02 + random() / 10, () => chatter(!active));
  };
  chatter(true);
  await board.gesture('hint');
  board.wait(600);
  for (let count = 0; count < 2; count++) await board.gesture('undo');
  if (board.game().moves.length !== 2) throw new Error('The moves were not taken back.');
  return sim.peakRamBytes;
}

/** The stack is deepest when interrupts strike amid long lines, so everything happens at once. */
async function peakRam(random) {
  const clock = new ManualClock();
  const below = (limit) => Math.floor(random() * limit);
  const wiring = { ...DEFAULT_WIRING, pixelsPerHollow: MAX_PIXELS_PER_HOLLOW };
  const simulator = new Simulator({ clock, wiring });
  const board = new SerialBoard({
    connector: simulator.cable,
    wiring,
    clock,
    splitLines: readlineSplitter,
  });
  simulator.start();
  board.start();
  await clock.until(() => board.connection.state === 'connected');
  simulator.setFaults({ toBoard: { damage: 0.001 } });
  for (let step = 0; step < 500; step++) {
    board.show(
      DARK_FRAME.map(() => ({ color: below(2 ** 24), fill: below(16), background: below(255) })),
    );
    simulator.tap(below(INPUT_COUNT), below(50));
    await clock.run(below(20));
  }
  await Promise.all([board.stop(), clock.run(500)]);
  return simulator.peakRamBytes;
}
