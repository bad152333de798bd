// The shipped hex on a second emulator, which shares no code with avr8js. Only its pixels are read.
import { fileURLToPath } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';
import { pick, seededRandom } from '../../../host/base/random.ts';
import { GESTURES } from '../../../host/controls/hands/gestures.ts';
import { BUTTON_MS, STEP_MS } from '../../../host/controls/timings.ts';
import {
  hollowOf,
  legalPits,
  newGame,
  play,
  RULE_SETS,
  total,
} from '../../../host/engine/index.ts';
import {
  isWhite,
  showDrops,
  showsCounts,
  showsPickup,
  showsResult,
} from '../../support/board/pixels.ts';
import { tempFolder } from '../../support/cli/cli.ts';
import { buildNative, startNative } from '../../support/firmware/native.ts';

const HEX = fileURLToPath(new URL('../../../firmware/sowlight.hex', import.meta.url));
const READY_MS = 3000;
const RESTART_FROM_PLY = 8;

function boardOnSimavr() {
  const program = buildNative('simavr', tempFolder(), ['-O2', '-lsimavr', '-lelf']);
  const chip = startNative(program, [HEX]);
  onTestFinished(chip.stop);
  /** Holds some of South's pits, and gives the frames meanwhile. */
  const hold = async (pits, ms) => {
    const answer = await chip.ask(`hold ${total(pits.map((pit) => 1 << (pit - 1)))} ${ms}`);
    const colorsOf = (frame) => frame.match(/\w{6}/g).map((color) => Number.parseInt(color, 16));
    return answer.split(',').slice(0, -1).map(colorsOf);
  };
  return {
    wait: (ms) => hold([], ms),
    restart: () => chip.ask('restart'),
    async press(pits, ms = 80) {
      await hold(pits, ms);
      await hold([], 15);
    },
  };
}

test('on simavr, a blank board plays a whole game against casual, and resumes it after a restart', async () => {
  const board = boardOnSimavr();
  const random = seededRandom(1);
  let game = newGame(RULE_SETS.kalah);
  const expectAtRest = async (ms) =>
    expect(showsCounts((await board.wait(ms)).at(-1), game.position.seeds)).toBe(true);
  await expectAtRest(READY_MS);

  await board.press(GESTURES.menu, BUTTON_MS.gesture + 100);
  const [kalah, fourSeeds, casual] = [1, 4, 3];
  for (const choice of [kalah, fourSeeds, casual]) {
    await board.press([choice]);
    await board.wait(200);
  }

  /** The pit that the computer lifts, which it must within a second. */
  const answer = async () => {
    for (let ms = 0; ms < 1000; ms += 20) {
      const pixels = (await board.wait(20)).at(-1) ?? [];
      const pit = legalPits(game.position, game.rules).find((each) =>
        isWhite(pixels[hollowOf('north', each)]),
      );
      if (pit) return pit;
    }
    throw new Error(`No answer at ply ${game.plies.length}.`);
  };

  let restarted = false;
  while (game.position.toMove) {
    const mine = game.position.toMove === 'south';
    if (mine && !restarted && game.plies.length >= RESTART_FROM_PLY) {
      await board.restart();
      await expectAtRest(READY_MS);
      restarted = true;
    }
    const pit = mine ? pick(random, legalPits(game.position, game.rules)) : await answer();
    if (mine) await board.press([pit]);
    game = play(game, pit);
    const move = game.plies.at(-1);
    const frames = await board.wait(total(move.steps.map(({ type }) => STEP_MS[type])));
    const where = `ply ${game.plies.length}`;
    expect(
      frames.some((pixels) => showsPickup(pixels, move)),
      where,
    ).toBe(true);
    expect(showDrops(frames, move), where).toBe(true);
    if (game.position.toMove) await expectAtRest(60);
  }
  expect(showsResult((await board.wait(200)).at(-1), game.position)).toBe(true);
  expect(restarted).toBe(true);
});
