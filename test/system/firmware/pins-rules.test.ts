// The shipped hex on a charger, held to the engine by its pixels and its EEPROM.
import { expect, test } from 'vitest';
import { pick, seededRandom } from '../../../host/base/random.ts';
import { EEPROM_LIMITS } from '../../../host/board/eeprom.ts';
import { STEP_MS } from '../../../host/controls/timings.ts';
import {
  actionOf,
  legalPits,
  newGame,
  PITS,
  play,
  total,
  undo,
} from '../../../host/engine/index.ts';
import { GLOW_MS } from '../../../host/lights/look.ts';
import { showDrops, showsPickup, showsResult } from '../../support/board/pixels.ts';
import { legalActions } from '../../support/engine/arbitraries.ts';
import { boardAlone } from '../../support/firmware/alone.ts';
import { eepromWith } from '../../support/firmware/eeprom.ts';
import { logOf, randomRules, randomStart, upTo } from '../../support/firmware/random-games.ts';

const SEED = Number(process.env.SOWLIGHT_TEST_SEED ?? 48);
const BATCHES = 2;
const GAMES = 50;
const PACE = 400;
/** Emulation is slow, so most games are small. One in each batch may have all that a board can hold. */
const FEW_SEEDS = 36;
const SETUP = { pace: PACE, wiring: { brightness: 100, maxMilliamps: 2000 } };

async function playThrough(board, random, mostSeeds) {
  const rules = randomRules(random, mostSeeds);
  let game = newGame(rules, randomStart(random, rules, mostSeeds));
  if (!game.position.toMove) return playThrough(board, random, mostSeeds);
  const { sim } = board;
  sim.unplug();
  const from = upTo(random, EEPROM_LIMITS.slots);
  sim.eeprom.bytes.set(eepromWith({ setup: SETUP, log: logOf(rules, game.start), from }));
  board.wake();

  const frames = [];
  const stopFilming = sim.latches.subscribe(({ pixels }) => frames.push(pixels));
  const story = () => JSON.stringify([rules, game.start, game.plies.map(actionOf)]);
  const filmUntil = (isShown) => {
    for (let ms = 0; ms < 300 && !frames.some(isShown); ms += 2) board.wait(2);
    expect(frames.some(isShown), story()).toBe(true);
  };
  const tap = (side, pit) => {
    sim.tap((side === 'south' ? 0 : 6) + pit - 1, 40);
    // Until the release has been debounced.
    board.wait(53);
    frames.length = 0;
  };

  while (game.position.toMove && game.plies.length < EEPROM_LIMITS.plies) {
    const side = game.position.toMove;
    const empty = PITS.find((pit) => !legalPits(game.position, game.rules).includes(pit));
    if (empty && random() < 0.02) {
      tap(side, empty);
      board.wait(GLOW_MS.refusal);
    }
    const action = pick(random, legalActions(game));
    if (game.plies.length > 0 && random() < 0.005) {
      await board.gesture('undo', side);
      game = undo(game);
    } else if (action === 'swap') {
      await board.gesture('yes', side);
      game = play(game, action);
    } else {
      tap(side, action);
      game = play(game, action);
      const move = game.plies.at(-1);
      filmUntil((pixels) => showsPickup(pixels, move));
      if (random() > 0.02 || move.steps.length > 20) continue;
      board.wait((total(move.steps.map(({ type }) => STEP_MS[type])) * 100) / PACE);
      expect(showDrops(frames, move), story()).toBe(true);
    }
  }
  if (!game.position.toMove) {
    // A tap cuts the last sowing short.
    tap('south', 1);
    filmUntil((pixels) => showsResult(pixels, game.position));
  }
  board.wait(30);
  stopFilming();
  expect(board.game().moves, story()).toEqual(game.plies.map(actionOf));
  expect(board.game().position).toEqual(game.position);
}

test.each(Array.from({ length: BATCHES }, (_, batch) => batch + 1))(
  '50 games under random rules go on the pins as in the engine (batch %i of 2)',
  async (batch) => {
    const random = seededRandom(BATCHES * SEED + batch);
    const board = boardAlone();
    for (let count = 0; count < GAMES; count++)
      await playThrough(board, random, count === 0 ? EEPROM_LIMITS.seeds : FEW_SEEDS);
    expect(board.sim.violations).toEqual([]);
  },
);
