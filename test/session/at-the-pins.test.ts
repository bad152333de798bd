import { expect, test, vi } from 'vitest';
import { WAIT_MS } from '../../host/controls/timings.ts';
import { tapPit } from '../../host/features/play/tap.ts';
import { Simulator } from '../../host/library/sim.ts';
import { ManualClock } from '../../host/node/manual-clock.ts';
import { GameKeys } from '../../host/terminal/keys.ts';
import { boardAlone } from '../support/firmware/alone.ts';
import { testPlatform, testSession } from '../support/session.ts';

/** A host on the real firmware. Its lights fall asleep when `doze` is called, and not after ten emulated minutes. */
async function hosted() {
  const clock = new ManualClock();
  const after = vi.spyOn(clock, 'after');
  const platform = testPlatform({ clock });
  const session = await testSession(
    {
      role: { type: 'host', game: { first: 'south' } },
      board: { kind: 'simulator', attached: true },
    },
    platform,
  );
  session.start();
  while (session.board.connection.state !== 'connected') await clock.run(50);
  async function doze() {
    after.mock.calls.findLast(([ms]) => ms === WAIT_MS.sleep)[1]();
    await clock.run(100);
    expect(session.pixels().some(Boolean)).toBe(false);
  }
  const close = () => Promise.all([session.close(), clock.run(500)]);
  return { ...session, clock, doze, close };
}

/** In ms. After each that is a tap, it is the other row's turn. */
const PRESSES = [
  [1001, 0, 0],
  [1015, 0, 0],
  [1100, 0, 0],
  [40, 0, 1],
  [650, 6, 2],
  [1000, 5, 3],
];

test('alone, a press of up to a second is a move, and a longer one is not', () => {
  const board = boardAlone();
  for (const [ms, input, plies] of PRESSES) {
    board.sim.tap(input, ms);
    board.wait(ms + 250);
    expect([ms, board.game()?.moves.length ?? 0]).toEqual([ms, plies]);
  }
});

test('with a host, a press of up to a second is a move, and a longer one is not', async () => {
  const start = vi.spyOn(Object.getPrototypeOf(Simulator.prototype), 'start');
  const host = await hosted();
  for (const [ms, input, plies] of PRESSES) {
    start.mock.contexts[0].tap(input, ms);
    await host.clock.run(ms + 100);
    expect([ms, host.table.state.game.plies.length]).toEqual([ms, plies]);
  }
  await host.close();
});

test('a key and a tap on a page are moves though the lights are asleep', async () => {
  const host = await hosted();
  await host.doze();
  new GameKeys(host.controls, host.finger).press('1');
  await host.clock.run(200);
  await host.doze();
  tapPit(host, { hollow: 7, seen: host.table.state }, 'connected');
  await host.clock.run(200);
  expect(host.table.state.game.plies).toHaveLength(2);
  await host.close();
});

test("the menu's brightness acts at once, and the game stays as it is", async () => {
  const host = await hosted();
  const { state } = host.table;
  const keys = new GameKeys(host.controls, host.finger);
  const brightest = async (pressed) => {
    for (const key of pressed) keys.press(key);
    await host.clock.run(200 * pressed.length);
    return Math.max(
      ...host
        .pixels()
        .slice(2, 5)
        .map((color) => color >> 16),
    );
  };
  expect(await brightest('m=1')).toBeLessThan((await brightest('6')) / 5);
  await brightest('22');
  expect([host.controls.scene.interaction.activity.type, host.table.state]).toEqual([
    'resting',
    state,
  ]);
  expect(host.board.wiring.brightness).toBe(20);
  await host.close();
});
