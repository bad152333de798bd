// The set-up's questions on the real firmware. test/features/setup has many more runs, with no chip.

import { expect, onTestFinished, test } from 'vitest';
import { Lifetime } from '../../../../host/base/lifetime.ts';
import { seededRandom } from '../../../../host/base/random.ts';
import { DEFAULT_WIRING } from '../../../../host/board/wiring.ts';
import { sessionContextOf } from '../../../../host/context/context.ts';
import { examineHandsOff } from '../../../../host/features/setup/hands-off.ts';
import {
  awaitBoard,
  findFaults,
  openWorkshop,
  setUp,
} from '../../../../host/features/setup/workshop.ts';
import { Simulator } from '../../../../host/library/sim.ts';
import { english } from '../../../../host/words/english.ts';
import { corruptImage, setupInImage } from '../../../../sim/eeprom-image.ts';
import { parseFlaws } from '../../../../sim/flaws.ts';
import { ASLEEP, hexOf, OUTDATED_HEX } from '../../../support/board/flashing.ts';
import { expectClumsySetUp, problemsOf } from '../../../support/features/clumsy-run.ts';
import { attend } from '../../../support/features/maker.ts';
import { randomBoard } from '../../../support/features/surveyed-boards.ts';
import { testPlatform } from '../../../support/session.ts';

async function bench(built) {
  const real = testPlatform();
  const { clock } = real;
  const simulator = new Simulator({ clock, ...built });
  simulator.start();
  const hardware = { ...real.hardware, serialConnector: async () => simulator.cable };
  const lifetime = new Lifetime();
  const context = sessionContextOf({ ...real, hardware }, { lifetime, say() {} });
  const workshop = await openWorkshop({ kind: 'board', attached: true }, context);
  onTestFinished(() => {
    void lifetime.close();
    simulator.stop();
  });
  const finish = async (work) => {
    let settled = false;
    const done = () => (settled = true);
    work.then(done, done);
    await clock.until(() => settled, 60_000);
    return work;
  };
  const handsOff = async () => {
    await finish(awaitBoard(workshop));
    return (await finish(examineHandsOff(workshop)))
      .filter(({ ok }) => !ok)
      .map(({ check, message }) => `${check}: ${english(message)}`);
  };
  const stored = () => setupInImage(simulator.eeprom.bytes);
  return { clock, simulator, workshop, finish, handsOff, stored, home: real.home };
}

const RUNS = Number(process.env.CLUMSY_RUNS ?? 12);

test.each(Array.from({ length: RUNS }, (_, index) => index + 1))(
  'a clumsy maker ends with the right wiring, and only the real fault named (seed %i)',
  async (seed) => {
    const random = seededRandom(seed);
    const built = randomBoard(random, seed % 3 > 0);
    const { clock, simulator, workshop, stored, home } = await bench(built);
    await expectClumsySetUp({ survey: setUp(workshop), board: simulator, clock }, built, {
      random,
      rate: 0.1,
      walkMs: 70_000,
      mend: () => (simulator.damage = {}),
      stored,
    });
    expect(simulator.violations).toEqual([]);
    expect(home.files.size).toBe(0);
  },
);

test.each([
  ['shuffled zigzag rgb inverted', 1],
  ['rgbw zigzag unused:17', 2],
  ['rgbw rgb unused:30 dark:S1', 16],
])('a board that is "%s", with %i pixels, is learnt with little current', async (flaws, size) => {
  const { wiring, damage } = parseFlaws(flaws);
  const built = { ...DEFAULT_WIRING, ...wiring, pixelsPerHollow: size };
  const { clock, simulator, workshop, stored } = await bench({ wiring: built, damage });
  const survey = setUp(workshop);
  let most = 0;
  simulator.latches.subscribe(({ pixels }) => {
    const channels = pixels.flatMap((color) => [color >> 16, (color >> 8) & 255, color & 255]);
    if (survey.view.question?.stage === 'lights')
      most = Math.max(most, (20 * channels.reduce((a, b) => a + b)) / 255);
  });
  await attend(survey, simulator, clock, { first: built.lightOrder[0] });
  expect(stored().wiring).toEqual(built);
  expect(most).toBeGreaterThan(20);
  expect(most).toBeLessThanOrEqual(100 - 14);
});

test('the doctor names what is stuck, chattering and dead', async () => {
  const { clock, simulator, workshop } = await bench(
    parseFlaws('stuck:S4 chatter:N2 dead:S6 dark:N1 cut:N5'),
  );
  const survey = findFaults(workshop);
  await attend(survey, simulator, clock);
  expect(problemsOf(survey)).toEqual([
    expect.stringContaining("South's pit 4 (pin D5) is stuck"),
    expect.stringContaining("South's pit 6 (pin D7) is dead"),
    expect.stringContaining("North's pit 2 (pin D9) is chattering"),
    expect.stringContaining("The light of North's pit 1 is dead"),
    expect.stringContaining("The strip is dead after North's pit 4"),
  ]);
});

test('a board with firmware 0.1, or none, is sent to flash', async () => {
  for (const [hex, advice] of [
    [OUTDATED_HEX, /firmware 0\.1\.0, which is too old.*sowlight flash/],
    [hexOf(ASLEEP), /^Nothing answers.*sowlight flash/],
  ]) {
    const { workshop, finish } = await bench({ hex });
    await expect(finish(awaitBoard(workshop))).rejects.toFailWith(advice);
  }
});

test('the doctor names each damaged part of the EEPROM', async () => {
  expect(await (await bench({ eeprom: corruptImage() })).handsOff()).toEqual(
    [/^eeprom: The setup/, /^eeprom: The stored house rules/, /^eeprom: The log/].map((part) =>
      expect.stringMatching(part),
    ),
  );
});

test('the doctor notices a bad cable', async () => {
  const { simulator, handsOff } = await bench({});
  simulator.setFaults({ seed: 1, toHost: { damage: 0.005 } });
  expect(await handsOff()).toEqual([expect.stringMatching(/^link: \d+ of 100 exchanges/)]);
});

test('without hands, a stuck pin is found under either polarity, and its pit is not vouched for', async () => {
  expect(await (await bench(parseFlaws('shuffled inverted stuck:S3'))).handsOff()).toEqual([
    expect.stringMatching(/\(pin D3\) is stuck.*go by the pin/),
    expect.stringMatching(/has not learnt its wiring/),
  ]);
});
