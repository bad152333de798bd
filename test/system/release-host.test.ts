// The released host on today's firmware. It is built from an archive of its source, against the
// packages that are installed, which include all of its own.
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { HAND_OVER_MS } from '../../host/board/eeprom.ts';
import { DEFAULT_WIRING } from '../../host/board/wiring.ts';
import { RULE_SETS, startPosition } from '../../host/engine/index.ts';
import { offerPty, Simulator } from '../../host/library/sim.ts';
import { ENDING_FLAGS, playEnding } from '../release/ending.ts';
import { sample } from '../release/samples.ts';
import { converse } from '../release/serial.ts';
import { startCli, tempFolder, waitFor } from '../support/cli/cli.ts';
import { eepromWith } from '../support/firmware/eeprom.ts';
import { logOf } from '../support/firmware/random-games.ts';
import { buildRelease } from '../support/released-host.ts';

/** A setup that differs from the board's real wiring in every way, and a game under way. */
const CONTRARY_EEPROM = eepromWith({
  setup: {
    wiring: {
      polarity: 'high',
      pixelsPerHollow: 2,
      skippedPixels: 3,
      colorOrder: 'bgr',
      inputOrder: DEFAULT_WIRING.inputOrder.toReversed(),
      lightOrder: DEFAULT_WIRING.lightOrder.toReversed(),
    },
  },
  log: logOf(RULE_SETS.relay, startPosition(RULE_SETS.relay), { moves: [1] }),
});

test.each([
  ['a blank board', []],
  ['a board that has stored other wiring and a game', CONTRARY_EEPROM],
])("the released host plays a game to its end on today's firmware, on %s", async (_, eeprom) => {
  const program = buildRelease();
  const simulator = new Simulator({ eeprom });
  const pty = join(tempFolder(), 'port');
  const offer = await offerPty(simulator, pty);
  simulator.start();
  onTestFinished(async () => {
    await offer.close();
    simulator.stop();
  });
  // By then it is playing alone.
  await waitFor(() => expect(simulator.elapsedMs).toBeGreaterThan(HAND_OVER_MS.waking + 200));

  const host = startCli(['play', '--port', pty, ...ENDING_FLAGS], { program });
  await host.until(({ board }) => board === 'connected');
  const ownerOf = (color) => (color === 0 ? '.' : color >> 16 > (color & 0xff) ? 'S' : 'N');
  await waitFor(() => expect(simulator.pixels.map(ownerOf).join('')).toBe('...S.SSN....NN'));

  await playEnding(host, simulator);
  expect(Math.max(...simulator.eeprom.wear)).toBe(0);
  expect(simulator.violations).toEqual([]);
});

test.each([
  ['serial-host.jsonl', 1],
  ['serial-protocol.jsonl', 8],
])('the lines of %s mean the same whatever the board has stored', async (name, pixelsPerHollow) => {
  const steps = sample(name);
  const meaning = async (eeprom) => {
    const results = await converse(steps, { eeprom, wiring: { pixelsPerHollow } });
    return results.map(({ answers, pixels }) => ({ answers, pixels }));
  };
  expect(await meaning(CONTRARY_EEPROM)).toEqual(
    steps.map(({ answers, pixels }) => ({ answers, pixels })),
  );
});
