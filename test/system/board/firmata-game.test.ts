import { expect, onTestFinished, test } from 'vitest';
import { pick, seededRandom } from '../../../host/base/random.ts';
import { firmataLayout } from '../../../host/board/firmata/layout.ts';
import { newGame, play, RULE_SETS, stateOf } from '../../../host/engine/index.ts';
import { ManualClock } from '../../../host/node/manual-clock.ts';
import { FirmataSimulator } from '../../../sim/firmata-simulator.ts';
import { withFirmataGame } from '../../support/board/firmata-game.ts';
import { standardFirmata } from '../../support/board/standard-firmata.ts';
import { playableInputs } from '../../support/cli/pty-game.ts';
import { sharedTime } from '../../support/cli/shared-time.ts';
import { runNodeTimersOn } from '../../support/node/node-timers.ts';
import { testPlatform, testSession } from '../../support/session.ts';

const SEED = Number(process.env.SOWLIGHT_TEST_SEED ?? 48);
const MISHAP_AT_PLY = 6;
const SOUTH_ROW = '0,1,2,3,4,5';

/** Stock StandardFirmata on emulated time. It is slow to start, so it serves one session after another. */
function firmataKit(chip) {
  const clock = new ManualClock();
  runNodeTimersOn(clock);
  const hex = standardFirmata(chip);
  const simulator = new FirmataSimulator({ hex, layout: firmataLayout(chip), clock });
  const hardware = { serialConnector: async () => simulator.cable };
  const platform = testPlatform({ clock, hardware });
  let session: Awaited<ReturnType<typeof testSession>>;
  simulator.start();
  onTestFinished(() => simulator.stop());

  const kit = {
    simulator,
    clock,
    /** Each state that the connection has been in. */
    connections: [],
    get state() {
      const { position, plies } = session.table.state.game;
      return { ...stateOf(position), ply: plies.length, board: session.board.connection.state };
    },
    until: (condition) => clock.until(condition),
    connected: () => kit.until(() => kit.state.board === 'connected'),
    async play(pieces = 'lights') {
      const role = { type: 'host', game: { first: 'south', new: true } };
      const board = { attached: true, firmata: chip, pieces };
      session = await testSession({ role, board }, platform);
      session.board.connections.subscribe(({ state }) => kit.connections.push(state));
      session.start();
      await kit.connected();
    },
    async quit() {
      let closed = false;
      const closing = session.close().finally(() => {
        closed = true;
      });
      await Promise.all([closing, kit.until(() => closed)]);
    },
  };
  return kit;
}

const MISHAPS = {
  async 'an unplug'(kit) {
    kit.simulator.unplug();
    await kit.until(() => kit.state.board === 'searching');
    kit.simulator.plug();
  },
  async 'a reset'(kit) {
    kit.simulator.reset();
    await kit.until(() => kit.state.board === 'searching');
  },
};

test.each([
  ['uno', 'an unplug'],
  ['mega', 'a reset'],
])("a whole game is played on the %s's pins, with %s midway", async (chip, mishap) => {
  const kit = firmataKit(chip);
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
      await kit.clock.run(100);
      expect(kit.state).toMatchObject({ ...stateOf(game.position), ply });
    }

    simulator.tap(input, 120);
    await kit.until(() => kit.state.ply > ply);
    game = play(game, (input % 6) + 1);
    expect(kit.state).toMatchObject({ ...stateOf(game.position), ply: ply + 1 });
  }

  expect(game.plies.length).toBeGreaterThan(MISHAP_AT_PLY);
  expect(kit.connections.join(' ').match(/connected searching/g)).toHaveLength(1);
  expect(simulator.overruns).toBe(0);
  await kit.quit();
  expect(simulator.lit).toEqual([]);
});

test('a gesture, real seeds and rim sensors work, with one host after another', async () => {
  const kit = firmataKit('uno');
  const { simulator } = kit;
  const shows = (lights) => kit.until(() => String(simulator.lit) === lights);

  await kit.play();
  simulator.tap(3, 120);
  await kit.until(() => kit.state.ply === 1);
  for (const input of [6, 7]) simulator.setInput(input, true);
  await kit.until(() => kit.state.ply === 0);
  for (const input of [6, 7]) simulator.setInput(input, false);
  await kit.quit();

  await kit.play('seeds');
  simulator.tap(3, 120);
  await kit.until(() => [4, 5, 6, 7].every((light) => simulator.lit.includes(light)));
  simulator.tap(7, 120);
  await kit.until(() => kit.state.ply === 2);
  expect(kit.state).toMatchObject({ south: [4, 4, 4, 0, 5, 5], north: [5, 0, 5, 5, 5, 5] });
  await kit.quit();

  await kit.play('sensed');
  await shows(SOUTH_ROW);
  simulator.tap(4, 100);
  await kit.clock.run(300);
  await shows(SOUTH_ROW);
  simulator.setInput(2, true);
  await kit.until(() => kit.state.ply === 1);
  expect(kit.state.south, 'the brush was no move').toEqual([4, 4, 0, 5, 5, 5]);
  await kit.quit();
});

test('on a pseudo-terminal, the command line lights a piped move, and leaves the LEDs dark', () =>
  withFirmataGame(
    'uno',
    async (kit) => {
      const { simulator } = kit;
      await kit.play();
      await kit.until(() => String(simulator.lit) === SOUTH_ROW);
      kit.type('1');
      await kit.until(() => String(simulator.lit) === '7,8,9,10,11,12');
      expect(kit.state).toMatchObject({ ply: 1, south: [0, 5, 5, 5, 5, 4] });
      expect(await kit.quit()).toBe(0);
      expect(simulator.lit).toEqual([]);
    },
    sharedTime(),
  ));
