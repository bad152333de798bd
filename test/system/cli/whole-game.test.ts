import { expect, test } from 'vitest';
import { pick, seededRandom } from '../../../host/base/random.ts';
import { newGame, play, RULE_SETS, stateOf } from '../../../host/engine/index.ts';
import { playableInputs, withPtyGame } from '../../support/cli/pty-game.ts';
import { sharedTime } from '../../support/cli/shared-time.ts';

const SEED = Number(process.env.SOWLIGHT_TEST_SEED ?? 48);
const UNPLUG_AT_PLY = 12;
const NOISE = { seed: SEED, toBoard: { damage: 0.01 }, toHost: { damage: 0.01 } };

/** South's lights are amber and North's blue. */
const showsBothSides = (pixels) =>
  pixels.slice(0, 7).some((color) => color >> 16 > (color & 0xff)) &&
  pixels.slice(7).some((color) => (color & 0xff) > color >> 16);

test('a whole game is played on the pins, through a noisy cable that is pulled out midway', () =>
  withPtyGame(
    { time: sharedTime(), prepare: ({ simulator }) => simulator.setFaults(NOISE) },
    async (kit) => {
      const { simulator } = kit;
      const random = seededRandom(SEED);
      let game = newGame(RULE_SETS.kalah);

      while (game.position.toMove) {
        const ply = game.plies.length;
        const input = pick(random, playableInputs(stateOf(game.position)));

        if (ply === UNPLUG_AT_PLY) {
          await kit.unplug();
          await kit.until(() => kit.state.board === 'searching');
          expect(simulator.pixels).toEqual(Array(14).fill(0));

          // With power but no host, a press of a playable pit must come to nothing.
          simulator.plug();
          const pressedAt = simulator.elapsedMs;
          simulator.tap(input);
          await kit.until(() => simulator.elapsedMs > pressedAt + 300);

          await kit.plug();
          await kit.connected();
          await kit.until(() => showsBothSides(simulator.pixels));
          expect(kit.state).toMatchObject({ ...stateOf(game.position), ply });
        }

        simulator.tap(input);
        await kit.until(() => kit.state.ply > ply);
        game = play(game, (input % 6) + 1);
        expect(kit.state).toMatchObject({ ...stateOf(game.position), ply: ply + 1 });
      }

      expect(game.plies.length).toBeGreaterThan(UNPLUG_AT_PLY);
      expect(new Set(kit.states.map((state) => state.game)).size).toBe(1);
      const boards = kit.states.map((state) => state.board).join(' ');
      expect(boards.match(/connected searching/g), 'noise alone loses no connection').toHaveLength(
        1,
      );
      expect(simulator.traffic.toBoard.faults).toBeGreaterThan(10);
      expect(simulator.traffic.toHost.faults).toBeGreaterThan(10);
      expect(simulator.violations).toEqual([]);
      expect(simulator.overruns).toBe(0);
    },
  ));
