import { readFileSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { Failure } from '../../../host/base/errors.ts';
import { phrase } from '../../../host/base/phrase.ts';
import { lightOfInput } from '../../../host/board/board.ts';
import { pagesOf } from '../../../host/board/flash/flash-image.ts';
import { BoardGuide } from '../../../host/features/setup/guide/guide.ts';
import { canPlayOn, hasUnstoredAnswers } from '../../../host/features/setup/guide/guide-view.ts';
import { Rehearsal } from '../../../host/features/setup/guide/rehearsal.ts';
import { isFault } from '../../../host/features/setup/survey/view.ts';
import { ASLEEP, FIRMWARE, FOREIGN, holds, OUTDATED_HEX } from '../../support/board/flashing.ts';
import { rightAnswer } from '../../support/features/maker.ts';
import { testPlatform, testSession } from '../../support/session.ts';
import { textsIn } from '../../support/store/memory-folder.ts';
import { onSetupPage } from '../../support/words.ts';

/** A guide at a practice board, with a maker who goes only by the questions and the lights. */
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
  const until = (condition) => clock.until(() => condition(guide.view), 600_000);
  const rest = async () => {
    await until(({ work }) => !work);
    return guide.view;
  };
  const run = (step, afresh?) => {
    guide.actions.run(step, afresh);
    return rest();
  };
  const next = async () => {
    await until(({ survey: { question, result, away } }) =>
      question ? !away && question.listening && question.cue.kind !== 'hands-off' : result,
    );
    return guide.view.survey;
  };
  /** Answers that many questions, or all of them. */
  const answer = async (count = Infinity) => {
    for (let given = 0; given < count; given++) {
      const { question } = await next();
      if (!question) break;
      const { pit, hold, choice } = rightAnswer(question, rehearsal.view.pixels);
      const isDead = rehearsal.view.broken && pit === DEAD_PIT;
      if (pit === undefined || isDead) guide.actions.choose(question.count, choice ?? 0);
      else press(lightOfInput(pit), hold ? 750 : 60);
      await until(({ survey }) => survey.question?.count !== question.count);
    }
    return next();
  };
  const board = await platform.hardware.serialConnector(undefined);
  return { real, clock, platform, rehearsal, board, guide, press, until, rest, run, answer };
}

/** North's pit 3. */
const DEAD_PIT = 8;

test('a blank, miswired board gets its firmware, has its faults named, and is set up from the same answers', async () => {
  const { real, platform, clock, rehearsal, board, guide, press, run, answer } = await bench();
  expect(await run('connect')).toMatchObject({ step: 'flash', found: { firmware: 'blank' } });
  expect(board.flash.every((byte) => byte === 0xff)).toBe(true);

  const stages = new Set();
  guide.changes.subscribe(({ work }) => work?.progress && stages.add(onSetupPage(work.message)));
  expect(await run('flash')).toMatchObject({ step: 'setup', found: { setUp: false } });
  expect([...stages]).toEqual(['Writing', 'Reading back']);
  expect(holds(board.flash, FIRMWARE)).toBe(true);

  rehearsal.actions.setBroken(true);
  await run('doctor');
  const problems = (await answer()).result.findings.filter(({ ok }) => !ok);
  expect(problems.map(({ message }) => onSetupPage(message))).toEqual([
    expect.stringMatching(/^North's pit 3 \(pin D12\) is dead/),
    "The light of South's pit 5 is dead. Replace that pixel.",
    expect.stringMatching(/not learnt its wiring/),
  ]);
  expect(hasUnstoredAnswers(guide.view)).toBe(true);
  expect(JSON.parse(JSON.stringify(guide.view))).toEqual(guide.view);

  await run('setup');
  const { result } = await answer(1);
  expect(result.stored.pieces).toBe('lights');
  expect(result.findings.filter(isFault)).toHaveLength(2);
  expect([guide.view.found.setUp, hasUnstoredAnswers(guide.view)]).toEqual([true, false]);

  // It may be another board by now.
  const { step, kept } = await run('connect');
  expect([step, kept]).toEqual(['play', undefined]);
  await run('doctor');
  expect((await answer(0)).learnt).toEqual([]);
  guide.actions.propose('doctor');
  await clock.run(100);
  expect([textsIn(real.home), textsIn(platform.home)]).toEqual([{}, {}]);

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
    await until(({ work }) => work.awaits === 'answer');
    guide.actions.replace(yes);
    const { step, problem } = await rest();
    expect([step, problem]).toEqual([yes ? 'setup' : 'flash', undefined]);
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

test('firmware 0.2.0 is offered an update', async () => {
  const hex = readFileSync('test/data/version-2/sowlight.hex', 'utf8');
  const { run } = await bench(Buffer.concat(pagesOf(hex)));
  const { step, report } = await run('connect');
  expect(step).toBe('flash');
  expect(onSetupPage(report)).toMatch(/firmware 0\.2\.0\. It can be updated to \d/);
});

test('flashing that is stopped can be done again, and after an unplug starts again by itself', async () => {
  const { rehearsal, guide, until, rest, run } = await bench();
  guide.actions.run('flash');
  await until(({ work }) => work.progress?.done > 5);
  guide.actions.propose('flash');
  expect((await run('connect')).found.firmware).toBe('unfinished');

  guide.actions.run('flash');
  await until(({ work }) => work.progress?.done > 5);
  rehearsal.actions.setPlugged(false);
  await until(({ work }) => work.awaits === 'port');
  rehearsal.actions.setPlugged(true);
  expect(await rest()).toMatchObject({ step: 'setup', found: { firmware: 'current' } });
});

test.each([true, false])(
  'a guide that is left in mid-flash finishes the firmware first, if the board stays: %s',
  async (stays) => {
    const { clock, rehearsal, board, guide, until } = await bench();
    guide.actions.run('flash');
    await until(({ work }) => work.progress);
    let isStopped = false;
    void guide.stop().then(() => (isStopped = true));
    rehearsal.actions.setPlugged(stays);
    await clock.until(() => isStopped, 60_000);
    expect(holds(board.flash, FIRMWARE)).toBe(stays);
  },
);

test('answers outlast an unplug and a stop, which lets go of the port, until the maker starts again', async () => {
  const { clock, rehearsal, board, guide, until, run, answer } = await bench(FIRMWARE);
  await run('setup');
  const { learnt } = await answer(2);
  rehearsal.actions.setPlugged(false);
  await until(({ survey }) => survey.away);
  expect(guide.view.found).toBeUndefined();
  rehearsal.actions.setPlugged(true);
  expect(await answer(0)).toMatchObject({ learnt, question: { cue: { pit: 2 } } });

  guide.actions.propose('setup');
  await clock.run(100);
  await (await board.open(115_200)).close();
  expect(hasUnstoredAnswers(guide.view)).toBe(true);
  await run('setup');
  expect(await answer(0)).toMatchObject({ learnt, question: { cue: { pit: 2 } } });
  expect(guide.view.survey.last).toBeUndefined();
  expect(hasUnstoredAnswers(guide.view)).toBe(true);
  expect((await run('setup', true)).survey.learnt).toEqual([]);
});

test('every step says why the port will not open, and Connect goes on once it does', async () => {
  const { board, guide, until, rest } = await bench();
  const busy = phrase('simulator-in-use');
  board.open = () => Promise.reject(new Failure(busy));
  for (const step of ['doctor', 'setup', 'flash', 'connect']) {
    guide.actions.propose(step);
    guide.actions.run(step);
    await until(({ work, survey }) => work?.awaits === 'port' || survey?.away);
    expect(guide.view.survey?.away ?? guide.view.work.message).toEqual(busy);
  }
  delete board.open;
  expect(await rest()).toMatchObject({ step: 'flash', found: { firmware: 'blank' } });
});
