import { expect, onTestFinished, test } from 'vitest';
import { SerialBoard } from '../../../../host/board/serial/serial-board.ts';
import { DEFAULT_WIRING } from '../../../../host/board/wiring.ts';
import { BoardTester, frameWith } from '../../../../host/features/setup/steps/board-tester.ts';
import { DOCTOR_PATIENCE_MS } from '../../../../host/features/setup/steps/diagnosis.ts';
import { examine } from '../../../../host/features/setup/steps/doctor.ts';
import { askPieces } from '../../../../host/features/setup/steps/pieces-question.ts';
import { learnWiring } from '../../../../host/features/setup/steps/setup.ts';
import { Simulator } from '../../../../host/library/sim.ts';
import { ManualClock } from '../../../../host/node/manual-clock.ts';
import { readlineSplitter } from '../../../../host/node/serial/readline-splitter.ts';
import { english } from '../../../../host/words/english.ts';
import { corruptImage } from '../../../../sim/eeprom-image.ts';
import { parseFlaws } from '../../../../sim/flaws.ts';
import { ASLEEP, hexOf, OUTDATED_HEX } from '../../../support/board/flashing.ts';
import { makerAt } from '../../../support/features/maker.ts';

function workshop(flaws, { wiring = {}, maker = makerAt, hex } = {}) {
  const clock = new ManualClock();
  const parsed = parseFlaws(flaws);
  const built = { ...DEFAULT_WIRING, ...parsed.wiring, ...wiring };
  const simulator = new Simulator({
    clock,
    hex,
    eeprom: parsed.corrupt ? corruptImage() : [],
    wiring: built,
    damage: parsed.damage,
  });
  const board = new SerialBoard({
    connector: simulator.cable,
    wiring: DEFAULT_WIRING,
    clock,
    splitLines: readlineSplitter,
    readsEeprom: true,
  });
  const tell = maker(simulator, {
    broken: [
      ...(parsed.damage.deadInputs ?? []),
      ...(parsed.damage.stuckInputs ?? []),
      ...(parsed.damage.chatteringInputs ?? []),
    ],
  });
  // This maker answers within a second or never, so a longer wait for a press would be idle time.
  const impatient = {
    now: () => clock.now(),
    after: (ms, action) => clock.after(ms >= DOCTOR_PATIENCE_MS ? 1200 : ms, action),
  };
  const tester = new BoardTester(board, impatient, (step) => tell(english(step)));
  simulator.start();
  board.start();
  onTestFinished(() => simulator.stop());
  const finish = async (work) => {
    let settled = false;
    const done = () => (settled = true);
    work.then(done, done);
    await clock.until(() => settled, 600_000);
    return work;
  };
  const problems = (hands = true) =>
    finish(
      (async () => {
        const found = [];
        for await (const { check, ok, message } of examine(tester, hands))
          if (!ok) found.push(`${check}: ${english(message)}`);
        return found;
      })(),
    );
  return { built, simulator, board, tester, finish, problems };
}

test.each([
  ['shuffled zigzag rgb inverted', {}],
  ['zigzag unused:17', { pixelsPerHollow: 2 }],
  ['zigzag', { pixelsPerHollow: 12, colorOrder: 'bgr' }],
])('setup learns a board that is "%s" with %j', async (flaws, wiring) => {
  const { built, tester, simulator, finish } = workshop(flaws, { wiring });
  expect(await finish(learnWiring(tester, DEFAULT_WIRING))).toEqual(built);

  await finish(tester.show(frameWith(8, { color: 0xff0000, fill: 255, background: 0 })));
  const lit = simulator.pixels.flatMap((color, pixel) =>
    color ? [[Math.floor(pixel / built.pixelsPerHollow), color & 0xffff]] : [],
  );
  expect(lit).toEqual(new Array(built.pixelsPerHollow).fill([8, 0]));
  simulator.tap(9);
  expect(await finish(tester.press(1000))).toEqual({ input: 9, hold: false });
});

test('setup gives up on a dead pit, and points to the doctor', async () => {
  const { tester, finish } = workshop('dead:S2');
  await expect(finish(learnWiring(tester, DEFAULT_WIRING))).rejects.toFailWith(
    /nothing was saved.*doctor/,
  );
});

test.each(['lights', 'seeds', 'sensed'])(
  'setup finds out that a board is played with %s',
  async (pieces) => {
    const { tester, finish } = workshop('', {
      maker: (simulator) => makerAt(simulator, { pieces }),
    });
    await finish(tester.connect());
    expect(await finish(askPieces(tester))).toBe(pieces);
  },
);

test('with no answer on real seeds, setup goes on without one', async () => {
  const { tester, finish } = workshop('', { maker: () => () => {} });
  await finish(tester.connect());
  expect(await finish(askPieces(tester))).toBeUndefined();
});

test('setup and the doctor send a board with firmware 0.1 to flash', async () => {
  const { tester, finish, problems } = workshop('', { hex: OUTDATED_HEX });
  const advice = /firmware 0\.1\.0, which is too old.*sowlight flash/;
  await expect(finish(learnWiring(tester, DEFAULT_WIRING))).rejects.toFailWith(advice);
  expect(await problems(false)).toEqual([expect.stringMatching(advice)]);
});

test('the doctor names each damaged part of the EEPROM', async () => {
  expect(await workshop('corrupt').problems(false)).toEqual(
    [/^eeprom: The setup/, /^eeprom: The stored house rules/, /^eeprom: The log/].map((part) =>
      expect.stringMatching(part),
    ),
  );
});

test('the doctor finds nothing wrong with a sound board', async () => {
  expect(await workshop('').problems()).toEqual([]);
});

test('the doctor names what is stuck, chattering and dead', async () => {
  expect(await workshop('stuck:S4 chatter:N2 dead:S6 dark:N1 cut:N5').problems()).toEqual([
    expect.stringContaining("South's pit 4 (pin D5) is stuck"),
    expect.stringContaining("North's pit 2 (pin D9) is chattering"),
    expect.stringContaining("South's pit 6 (pin D7) is dead"),
    expect.stringContaining("The light of North's pit 1 is dead"),
    expect.stringContaining("The strip is dead from North's pit 5 on"),
  ]);
});

test.each([
  ['inverted', 'the polarity is not "low"'],
  ['shuffled', "South's pit 1 answers as"],
  ['zigzag', "The light for South's pit 1 is at North's store"],
  ['rgb', 'The colours are mixed up'],
])('the doctor sends a board that is %s to setup', async (flaw, message) => {
  const [first] = await workshop(flaw).problems();
  expect(first).toContain(message);
  expect(first).toContain('sowlight setup');
});

test('the doctor notices a bad cable', async () => {
  const { simulator, problems } = workshop('');
  simulator.setFaults({ seed: 1, toHost: { damage: 0.005 } });
  expect(await problems(false)).toEqual([expect.stringMatching(/^link: \d+ of 100 exchanges/)]);
});

test('the doctor tells a missing port from missing firmware', async () => {
  const unplugged = workshop('');
  unplugged.simulator.unplug();
  expect(await unplugged.problems()).toEqual([expect.stringMatching(/^port: /)]);
  const sleeper = workshop('', { hex: hexOf(ASLEEP) });
  expect(await sleeper.problems()).toEqual([expect.stringMatching(/^firmware: Nothing answers/)]);
});

const LATER = /another order.*only once what is broken has been mended/;

test('on a board that was never set up, the doctor names the pin to resolder', async () => {
  expect(await workshop('shuffled zigzag rgb dead:S3').problems()).toEqual([
    expect.stringMatching(/^inputs: South's pit 3 \(pin D3\) is dead.*resolder/),
    expect.stringMatching(LATER),
    expect.stringMatching(LATER),
  ]);
});

test.each([
  ['shuffled stuck:N6', [/North's pit 6 \(pin D4\) is stuck/]],
  ['shuffled inverted dead:S1', [/South's pit 1 \(pin D5\) is dead/]],
  [
    'shuffled inverted zigzag stuck:S2 dead:N1 dead:S3 cut:N2',
    [
      /Pin D8 \(one of South's pit 2, South's pit 3, North's pit 1\) is stuck/,
      /Pin D3 .* is dead/,
      /Pin D9 .* is dead/,
      /The strip is dead from its light 11 on/,
    ],
  ],
  ['zigzag dark:S3', [/The light of South's pit 3 is dead/]],
  ['shuffled dark:SS', [/The light of South's store is dead/]],
])(
  'with "%s" it blames only what is broken, and sends nobody to setup yet',
  async (flaws, faults) => {
    const problems = await workshop(flaws).problems();
    expect(problems.filter((problem) => !problem.includes('only once what is broken'))).toEqual(
      faults.map((fault) => expect.stringMatching(fault)),
    );
  },
);

test('a board with most pits stuck is not taken for one of the other polarity', async () => {
  const problems = await workshop(
    'stuck:S1 stuck:S2 stuck:S3 stuck:S4 stuck:S5 stuck:S6 stuck:N1',
  ).problems();
  expect(problems.map((problem) => /pin (\w+)\) is stuck/.exec(problem)?.[1]).join(' ')).toBe(
    'D2 D3 D4 D5 D6 D7 D8',
  );
});

test('without hands, a stuck pin is found under either polarity, and its pit is not vouched for', async () => {
  expect(await workshop('shuffled inverted stuck:S3').problems(false)).toEqual([
    expect.stringMatching(/\(pin D3\) is stuck.*go by the pin/),
    expect.stringMatching(/polarity is not "low".*only once/),
  ]);
});

test('setup and the doctor both name two pits that answer on one pin', async () => {
  const maker = (simulator, options) => {
    const tell = makerAt(simulator, options);
    return (line) => tell(line.replace("Press South's pit 2", "Press South's pit 1"));
  };
  const { tester, finish, problems } = workshop('', { maker });
  expect((await problems())[0]).toMatch(/South's pit 2 answers on pin D2, as South's pit 1 does/);
  await expect(finish(learnWiring(tester, DEFAULT_WIRING))).rejects.toFailWith(
    /keeps answering on pin D2/,
  );
});

test('setup itself names the light that stays dark', async () => {
  const { tester, finish } = workshop('zigzag dark:S3');
  await expect(finish(learnWiring(tester, DEFAULT_WIRING))).rejects.toFailWith(
    'light 6 along the strip is dead',
  );
});
