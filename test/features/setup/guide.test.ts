import { readFileSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { Failure } from '../../../host/base/errors.ts';
import { phrase } from '../../../host/base/phrase.ts';
import { lightOfInput } from '../../../host/board/board.ts';
import { pagesOf } from '../../../host/board/flash/flash-image.ts';
import { BoardGuide } from '../../../host/features/setup/guide/guide.ts';
import { canPlayOn } from '../../../host/features/setup/guide/guide-view.ts';
import { Rehearsal } from '../../../host/features/setup/guide/rehearsal.ts';
import { ASLEEP, FIRMWARE, FOREIGN, holds, OUTDATED_HEX } from '../../support/board/flashing.ts';
import { testPlatform, testSession } from '../../support/session.ts';
import { textsIn } from '../../support/store/memory-folder.ts';
import { onSetupPage } from '../../support/words.ts';

/** A guide at a practice board, with a maker who goes only by the cues and the lights. */
async function bench(program?) {
  const real = testPlatform();
  const { clock } = real;
  const rehearsal = new Rehearsal(real, program);
  const { platform } = rehearsal;
  const guide = new BoardGuide(platform);
  onTestFinished(() => rehearsal.stop());
  const press = (hollow, ms = 60) => {
    rehearsal.actions.touch(hollow, true);
    clock.after(ms, () => rehearsal.actions.touch(hollow, false));
  };
  const maker = { present: true };
  let answered: object | undefined;
  guide.changes.subscribe(({ work }) => {
    if (!maker.present || !work?.cue || work === answered) return;
    answered = work;
    const { cue } = work;
    const { pixels, broken } = rehearsal.view;
    const lit = pixels.findIndex(Boolean);
    const color = [16, 8, 0].findIndex((shift) => (pixels[lit] >> shift) & 0xff);
    // After the step has begun to listen.
    clock.after(0, () => {
      if (cue.kind === 'press') press(lightOfInput(cue.pit));
      if (cue.kind === 'choose') press(cue.answers.length === 3 ? color : 1);
      if (cue.kind === 'point' && lit >= 0)
        lit % 7 === 6 ? press(lit - 1, 750) : press(broken && lit === 9 ? 0 : lit);
    });
  });
  const until = (condition) => clock.until(() => condition(guide.view), 600_000);
  const rest = async () => {
    await until(({ work }) => !work);
    return guide.view;
  };
  const run = (step) => {
    guide.actions.run(step);
    return rest();
  };
  const board = await platform.hardware.serialConnector(undefined);
  return { real, clock, platform, rehearsal, board, guide, maker, press, until, rest, run };
}

test('a blank, miswired board gets its firmware and its wiring, and a fault in it is named', async () => {
  const { real, platform, clock, rehearsal, board, guide, press, run } = await bench();
  expect(await run('connect')).toMatchObject({ step: 'flash', found: { firmware: 'blank' } });
  expect(board.flash.every((byte) => byte === 0xff)).toBe(true);

  const stages = new Set();
  guide.changes.subscribe(({ work }) => work?.progress && stages.add(onSetupPage(work.message)));
  expect(await run('flash')).toMatchObject({ step: 'setup', outcomes: { flash: 'done' } });
  expect([...stages]).toEqual(['Writing', 'Reading back']);
  expect(holds(board.flash, FIRMWARE)).toBe(true);

  const headings = {};
  guide.changes.subscribe(({ work }) => {
    if (work) headings[work.message.code] = work.heading?.code;
  });
  expect(await run('setup')).toMatchObject({ step: 'doctor', found: { setUp: true } });
  expect(headings).toMatchObject({
    'workshop-which-color': 'setup-colors',
    'setup-real-seeds': undefined,
  });
  expect(await run('connect')).toMatchObject({ step: 'play' });

  rehearsal.actions.setBroken(true);
  const { findings, outcomes } = await run('doctor');
  expect(outcomes.doctor).toBe('faulty');
  expect(findings.filter(({ ok }) => !ok).map(({ message }) => onSetupPage(message))).toEqual([
    expect.stringMatching(/^North's pit 3 \(pin D12\) is dead/),
    "The light of South's pit 5 is dead. Replace that pixel.",
  ]);
  expect(JSON.parse(JSON.stringify(guide.view))).toEqual(guide.view);
  expect(textsIn(real.home)).toEqual({});

  // No press of the steps has become a move, and the wiring that was learnt is the one played on.
  const session = await testSession(
    { role: { type: 'host', game: {} }, defaults: { first: 'south' }, board: { attached: true } },
    platform,
  );
  session.start();
  await clock.until(() => session.board.connection.state === 'connected');
  press(2);
  await clock.until(() => session.table.state.game.plies.length > 0);
  expect(session.table.state.game.plies).toMatchObject([{ pit: 3, side: 'south' }]);
  void session.close();
});

test('other firmware is replaced only after a yes', async () => {
  const foreign = Buffer.concat([ASLEEP, FOREIGN]);
  const { board, guide, until, rest, run } = await bench(foreign);
  expect((await run('connect')).found.firmware).toBe('foreign');
  for (const yes of [false, true]) {
    expect(holds(board.flash, foreign)).toBe(true);
    guide.actions.run('flash');
    await until(({ work }) => work.asksToReplace);
    guide.actions.replace(yes);
    expect((await rest()).outcomes.flash).toBe(yes ? 'done' : 'stopped');
  }
  expect(holds(board.flash, FIRMWARE)).toBe(true);
});

test('a board with firmware 0.1 is told to flash, and can be', async () => {
  const { run } = await bench(Buffer.concat(pagesOf(OUTDATED_HEX)));
  const { step, report, found } = await run('connect');
  expect([step, canPlayOn(found)]).toEqual(['flash', false]);
  expect(onSetupPage(report)).toMatch(/firmware 0\.1\.0, which is too old.* Install the firmware/);
  expect((await run('flash')).found.firmware).toBe('current');
});

test('firmware 0.2.0 is offered an update, which can be skipped, once for two taps', async () => {
  const hex = readFileSync('test/data/version-2/sowlight.hex', 'utf8');
  const { guide, run } = await bench(Buffer.concat(pagesOf(hex)));
  const { step, report } = await run('connect');
  expect(step).toBe('flash');
  expect(onSetupPage(report)).toMatch(/firmware 0\.2\.0\. It can be updated to \d/);
  guide.actions.skip('flash');
  guide.actions.skip('flash');
  expect(guide.view).toMatchObject({ step: 'setup', outcomes: { flash: 'skipped' } });
});

test.each(['unplug', 'stop'])('flashing that is cut short by %s can be done again', async (how) => {
  const { rehearsal, guide, until, rest, run } = await bench();
  guide.actions.run('flash');
  await until(({ work }) => work.progress?.done > 5);
  if (how === 'stop') guide.actions.interrupt();
  else rehearsal.actions.setPlugged(false);
  const { problem, report } = await rest();
  expect(onSetupPage(problem ?? report)).toMatch(
    /^(Stopped|The board on .+ stopped answering).*unharmed/,
  );
  rehearsal.actions.setPlugged(true);
  expect((await run('connect')).found.firmware).toBe('unfinished');
  expect((await run('flash')).found.firmware).toBe('current');
});

test('a guide that is left in mid-flash finishes the firmware first', async () => {
  const { board, guide, until, rest } = await bench();
  guide.actions.run('flash');
  await until(({ work }) => work.progress);
  const stopped = guide.stop();
  await rest();
  await stopped;
  expect(holds(board.flash, FIRMWARE)).toBe(true);
});

test.each(['setup', 'doctor'])('an unplug during %s ends that step at once', async (step) => {
  const { clock, platform, rehearsal, guide, maker, until, rest, run } = await bench(FIRMWARE);
  maker.present = false;
  await run('connect');
  guide.actions.run(step);
  await until(({ work }) => work.cue?.kind === 'press');
  const then = clock.now();
  rehearsal.actions.setPlugged(false);
  const { problem, outcomes, findings } = await rest();
  expect(clock.now() - then).toBeLessThan(1000);
  expect(onSetupPage(problem)).toMatch(/^The board has gone/);
  expect(outcomes).toEqual({ connect: 'done', flash: 'done', [step]: 'failed' });
  expect(findings.filter(({ ok }) => !ok)).toEqual([]);
  expect(platform.home.files.size).toBe(0);
});

test('a step that is skipped while it waits for a press lets go of the port', async () => {
  const { board, guide, maker, until, rest } = await bench(FIRMWARE);
  maker.present = false;
  guide.actions.run('setup');
  await until(({ work }) => work.cue?.kind === 'press');
  guide.actions.run('flash');
  guide.actions.skip('setup');
  expect(await rest()).toMatchObject({ step: 'doctor', outcomes: { setup: 'skipped' } });
  await expect(board.open(115_200)).resolves.toBeDefined();
});

test('a port that will not open is said to be so in every step', async () => {
  const { board, run } = await bench();
  const busy = phrase('simulator-in-use');
  board.open = () => Promise.reject(new Failure(busy));
  for (const step of ['connect', 'flash', 'setup', 'doctor'])
    expect(await run(step)).toMatchObject({ step, problem: busy });
});
