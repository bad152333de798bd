import { expect, test } from 'vitest';
import { pick, seededRandom } from '../../host/base/random.ts';
import { newGame, play, RULE_SETS, stateOf } from '../../host/engine/index.ts';
import { withFirmataGame } from '../support/firmata-game.ts';
import { playableInputs } from '../support/pty-game.ts';

const SEED = Number(process.env.SOWLIGHT_TEST_SEED ?? 48);
const MISHAP_AT_PLY = 6;
const SOUTH_ROW = '0,1,2,3,4,5';

const MISHAPS = {
  async 'an unplug'(kit) {
    await kit.unplug();
    await kit.until(() => kit.state.board === 'searching');
    await kit.plug();
  },
  async 'a reset'(kit) {
    kit.simulator.reset();
    await kit.until(() => kit.state.board === 'searching');
  },
};

test.each([
  ['uno', 'an unplug'],
  ['mega', 'a reset'],
])("a whole game is played on the %s's pins, with %s midway", (chip, mishap) =>
  withFirmataGame(chip, async (kit) => {
    const { simulator } = kit;
    const random = seededRandom(SEED);
    let game = newGame(RULE_SETS.kalah);
    await kit.play();
    await kit.until(() => String(simulator.lit) === SOUTH_ROW);

    while (game.position.toMove) {
      const ply = game.plies.length;
      const inputs = playableInputs(stateOf(game.position));
      const input = pick(random, inputs);

      if (ply === MISHAP_AT_PLY) {
        await MISHAPS[mishap](kit);
        // A press that began before the connection must come to nothing.
        simulator.setInput(input, true);
        await kit.connected();
        simulator.setInput(input, false);
        const lights = inputs.map((each) => (each < 6 ? each : each + 1));
        await kit.until(() => lights.every((light) => simulator.lit.includes(light)));
        await kit.elapse(100);
        expect(kit.state).toMatchObject({ ...stateOf(game.position), ply });
      }

      simulator.tap(input, 120);
      await kit.until(() => kit.state.ply > ply);
      game = play(game, (input % 6) + 1);
      expect(kit.state).toMatchObject({ ...stateOf(game.position), ply: ply + 1 });
    }

    expect(game.plies.length).toBeGreaterThan(MISHAP_AT_PLY);
    const boards = kit.states.map((state) => state.board).join(' ');
    expect(boards.match(/connected searching/g)).toHaveLength(1);
    expect(simulator.overruns).toBe(0);
    expect(await kit.quit()).toBe(0);
    expect(simulator.lit).toEqual([]);
  }),
);

test('a gesture, real seeds and rim sensors work, with one host after another', () =>
  withFirmataGame('uno', async (kit) => {
    const { simulator } = kit;
    const shows = (lights) => kit.until(() => String(simulator.lit) === lights);

    await kit.play();
    simulator.tap(3, 120);
    await kit.until(() => kit.state.ply === 1);
    for (const input of [6, 7]) simulator.setInput(input, true);
    await kit.until(() => kit.state.ply === 0);
    for (const input of [6, 7]) simulator.setInput(input, false);
    await kit.quit();

    await kit.play('--pieces', 'seeds');
    simulator.tap(3, 120);
    await kit.until(() => [4, 5, 6, 7].every((light) => simulator.lit.includes(light)));
    simulator.tap(7, 120);
    await kit.until(() => kit.state.ply === 2);
    expect(kit.state).toMatchObject({ south: [4, 4, 4, 0, 5, 5], north: [5, 0, 5, 5, 5, 5] });
    await kit.quit();

    await kit.play('--pieces', 'sensed');
    await shows(SOUTH_ROW);
    simulator.tap(4, 100);
    await kit.elapse(300);
    await shows(SOUTH_ROW);
    simulator.setInput(2, true);
    await kit.until(() => kit.state.ply === 1);
    expect(kit.state.south, 'the brush was no move').toEqual([4, 4, 0, 5, 5, 5]);
  }));
