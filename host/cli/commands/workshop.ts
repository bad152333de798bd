// The commands that look at a board and play no game.

import { Failure, InputError } from '../../base/errors.ts';
import { phrase } from '../../base/phrase.ts';
import { pixelProblem } from '../../board/serial/problems.ts';
import { setupAsSettings, setupChanges, storedFormOf } from '../../board-setup/board-setup.ts';
import { safeCap } from '../../board-setup/power.ts';
import { sessionContextOf } from '../../context/context.ts';
import type { StoredSetup } from '../../eeprom/stored-setup.ts';
import { examineHandsOff } from '../../features/setup/hands-off.ts';
import { NO_ANSWERS } from '../../features/setup/survey/answers.ts';
import { circuitBoardSetup } from '../../features/setup/survey/circuit-board.ts';
import type { Finding, SurveyResult } from '../../features/setup/survey/view.ts';
import {
  awaitBoard,
  findFaults,
  openWorkshop,
  type Survey,
  setUp,
  type Workshop,
} from '../../features/setup/workshop.ts';
import { attachBoard } from '../../session/board.ts';
import type { Screen } from '../../terminal/screen.ts';
import { askByLines } from '../../terminal/survey-lines.ts';
import { showSurvey } from '../../terminal/survey-screen.ts';
import { formatEntry } from '../../text/entries.ts';
import { english } from '../../words/english.ts';
import { runCommand } from '../context.ts';
import type { BoardFlags, OutputFlags } from '../flags.ts';
import { boardOptions } from '../options.ts';

interface WorkshopFlags extends BoardFlags, OutputFlags {
  readonly hands?: boolean;
  readonly store?: boolean;
  readonly circuitBoard?: boolean;
}

export function setup(flags: WorkshopFlags): Promise<void> {
  return inWorkshop(flags, !flags.store, async (workshop, screen) => {
    const { live, board } = workshop;
    await awaitBoard(workshop);
    const before = live.stored;
    const { circuitBoard } = flags;
    const { connection, offers, firmware = '' } = board;
    if (circuitBoard && connection.state === 'connected' && !offers.includes('low'))
      throw new Failure(pixelProblem('low', connection.path, firmware));
    if (flags.store) {
      const stored = circuitBoard
        ? circuitBoardSetup(live, flags.currentCap)
        : storedFormOf(live.current);
      await live.store(stored);
      printStored(workshop, before, stored);
      return;
    }
    const survey = setUp(workshop, { ...NO_ANSWERS, circuitBoard });
    const result = await attend(survey, workshop, screen);
    if (!result && survey.mayHaveStored) throw new Failure(phrase('setup-not-stored'));
    // An answer that is being changed has not replaced what was stored before it.
    const stored = result ? result.stored : live.stored !== before && live.stored;
    if (stored) printStored(workshop, before, stored);
    else if (result)
      console.error('Nothing was stored. Mend what is named here, and run it again.');
    else throw new Failure(phrase('workshop-stopped'));
    if (!result && survey.answers.circuitBoard)
      console.error(
        'The check was not finished. If this is not the circuit board, run setup again.',
      );
    report(result?.findings.filter(({ ok }) => !ok) ?? [], flags);
  });
}

function printStored(
  { options }: Workshop,
  before: StoredSetup | undefined,
  now: StoredSetup,
): void {
  console.log('Stored on the board, and read back:');
  const changes = before ? setupChanges(before, now, options.kind) : [];
  for (const [key, value] of Object.entries(setupAsSettings(now, options.kind))) {
    const change = changes.find((change) => change.key === key);
    console.log(`  ${formatEntry(key, value)}${change ? `  # changed from ${change.from}` : ''}`);
  }
  const usbCap = safeCap({ inputs: 'buttons', ownSupply: false });
  if (now.wiring.pixelsPerHollow === 1 && now.wiring.maxMilliamps > usbCap)
    console.error(`Over ${usbCap} mA is safe only if the lights have a supply of their own.`);
}

export function doctor(flags: WorkshopFlags): Promise<void> {
  const { hands = Boolean(process.stdin.isTTY) } = flags;
  return inWorkshop(flags, hands, async (workshop, screen) => {
    try {
      await awaitBoard(workshop);
    } catch (error) {
      if (!(error instanceof Failure) || workshop.lifetime.signal.aborted) throw error;
      const check = workshop.board.opened ? 'firmware' : 'port';
      report([{ check, ok: false, message: error.reason }], flags);
    }
    if (hands) {
      const result = await attend(findFaults(workshop), workshop, screen);
      if (!result) throw new Failure(phrase('workshop-stopped'));
      report(result.findings, flags);
      return;
    }
    console.error(english(phrase('survey-hands-off')));
    report(await examineHandsOff(workshop), flags);
    console.error('To try each pit and light as well, add --hands.');
  });
}

/** Throws a `Failure` if anything is wrong. */
function report(findings: readonly Finding[], { json }: OutputFlags): void {
  for (const { check, ok, message } of findings)
    console.log(
      json
        ? JSON.stringify({ check, ok, message: english(message) })
        : `${ok ? 'ok ' : 'BAD'}  ${check.padEnd(9)} ${english(message)}`,
    );
  const problems = findings.filter(({ ok }) => !ok).length;
  if (problems > 0)
    throw new Failure(`Found ${problems} ${problems === 1 ? 'problem' : 'problems'}.`);
}

/** Gives nothing if the maker leaves before the end. Only the full screen stays for the free try. */
async function attend(
  survey: Survey,
  { clock, lifetime, simulator }: Workshop,
  screen: Screen | undefined,
): Promise<SurveyResult | undefined> {
  const leave = screen
    ? showSurvey(screen, clock, survey, simulator, lifetime.end)
    : askByLines(survey);
  if (!screen) survey.changes.subscribe(({ result }) => result && lifetime.end());
  await lifetime.ended;
  leave();
  return survey.view.result;
}

function inWorkshop(
  flags: WorkshopFlags,
  hands: boolean,
  work: (workshop: Workshop, screen: Screen | undefined) => Promise<void>,
): Promise<void> {
  const options = boardOptions(flags);
  return runCommand(flags, async (context) => {
    const { lifetime, platform, screen } = context;
    const workshop = await openWorkshop(options, sessionContextOf(platform, context), attachBoard);
    if (workshop.simulator && hands && !screen)
      throw new InputError('The simulated pits are pressed with keys, so this needs a terminal.');
    await work(workshop, screen);
    lifetime.end();
  });
}
