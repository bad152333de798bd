// The guide's steps, each from opening the port to closing it.

import { Failure } from '../../../base/errors.ts';
import { Lifetime } from '../../../base/lifetime.ts';
import { type Phrase, paragraph, phrase } from '../../../base/phrase.ts';
import { type BootloaderOptions, flashBoard, inspectFlash } from '../../../board/flash/flash.ts';
import { versionInHex } from '../../../board/flash/flash-image.ts';
import { sessionContextOf } from '../../../context/context.ts';
import type { Platform } from '../../../context/platform.ts';
import type { Instruct } from '../steps/cue.ts';
import { examine, type Finding } from '../steps/doctor.ts';
import { openWorkshop, setUpBoard, type Workshop } from '../workshop.ts';
import type { BoardFound, GuideStep } from './guide-view.ts';

/** What a step is given, and how it reports its progress. */
export interface StepContext {
  readonly platform: Platform;
  readonly signal: AbortSignal;
  readonly instruct: Instruct;
  progress(stage: Phrase, done: number, total: number): void;
  mayReplace(): Promise<boolean>;
  found(board: BoardFound): void;
  finding(finding: Finding): void;
}

/** Each gives its report, or rejects with a `Failure`. */
export const STEP_WORK: Readonly<Record<GuideStep, (context: StepContext) => Promise<Phrase>>> = {
  connect: recognize,
  flash: install,
  setup: (context) => inWorkshop(context, (workshop) => learn(workshop, context)),
  doctor: (context) => inWorkshop(context, (workshop) => findFaults(workshop, context)),
};

/** Asks the firmware what it is, and the bootloader if that gives no answer. Nothing is written. */
async function recognize(context: StepContext): Promise<Phrase> {
  const heard = await inWorkshop(context, async (workshop) => {
    try {
      return { report: await greet(workshop, context) };
    } catch (error) {
      if (!(error instanceof Failure && workshop.tester.board.opened) || context.signal.aborted)
        throw error;
      return { silence: error.reason };
    }
  });
  if (heard.report) return heard.report;
  const { kind } = await inspectFlash(await bootloaderOptions(context));
  context.found({ firmware: kind === 'ours' ? 'mute' : kind, setUp: false });
  if (kind !== 'ours') return phrase(`guide-found-${kind}`);
  const isUnexplained = ['board-silent', 'board-other-firmware'].includes(heard.silence.code);
  return isUnexplained ? phrase('guide-found-mute') : heard.silence;
}

async function greet({ tester, live }: Workshop, context: StepContext): Promise<Phrase> {
  await tester.connect();
  const { eeprom, firmware: version = '' } = tester.board;
  const latest = versionInHex(context.platform.hardware.firmware());
  const isOld = version.localeCompare(latest, 'en', { numeric: true }) < 0;
  context.found({ firmware: isOld ? 'old' : 'current', setUp: live.stored !== undefined });
  if (isOld) return phrase('guide-found-old', { version, latest });
  const isDamaged = eeprom?.contents.setup.state === 'damaged';
  return paragraph(
    phrase('guide-found-current', { version }),
    phrase(live.stored ? 'guide-has-setup' : isDamaged ? 'guide-setup-damaged' : 'guide-no-setup'),
  );
}

async function install(context: StepContext): Promise<Phrase> {
  const { platform, instruct, mayReplace } = context;
  const options = await bootloaderOptions(context);
  await flashBoard({
    ...options,
    splitLines: platform.hardware.splitLines,
    hex: platform.hardware.firmware(),
    mayReplace,
    view: {
      ...options.view,
      progress(stage, done, total) {
        context.found({ firmware: 'unfinished', setUp: false });
        context.progress(stage, done, total);
      },
    },
  });
  context.found({ firmware: 'current', setUp: false });
  // Flashing keeps the EEPROM, so the board may know its wiring already.
  instruct(phrase('guide-starting-firmware'));
  return inWorkshop(context, (workshop) => greet(workshop, context));
}

async function bootloaderOptions(context: StepContext): Promise<BootloaderOptions> {
  const { hardware, clock } = context.platform;
  const connector = await hardware.serialConnector(undefined);
  return { connector, clock, signal: context.signal, view: { say: context.instruct } };
}

async function learn(workshop: Workshop, context: StepContext): Promise<Phrase> {
  await greet(workshop, context);
  const stored = await setUpBoard(workshop);
  await greet(workshop, context);
  return phrase('guide-setup-stored', { pieces: stored.pieces });
}

async function findFaults(workshop: Workshop, context: StepContext): Promise<Phrase> {
  await greet(workshop, context);
  context.instruct(phrase('guide-trying-link'));
  let count = 0;
  for await (const finding of examine(workshop.tester, true)) {
    context.finding(finding);
    if (!finding.ok) count++;
  }
  return phrase('guide-faults', { count });
}

/** Opens the board for `work`, which ends as soon as the board is gone and does not wait a minute for a press. */
async function inWorkshop<T>(
  { platform, signal, instruct }: StepContext,
  work: (workshop: Workshop) => Promise<T>,
): Promise<T> {
  const lifetime = new Lifetime();
  signal.addEventListener('abort', lifetime.end);
  if (signal.aborted) lifetime.end();
  let [wasThere, isGone] = [false, false];
  try {
    const context = sessionContextOf(platform, { lifetime, say() {} });
    const workshop = await openWorkshop({ kind: 'board', attached: true }, context, instruct);
    workshop.tester.board.connections.subscribe((connection) => {
      if (connection.state === 'connected') wasThere = true;
      else if (wasThere && connection.problem) {
        isGone = true;
        lifetime.end();
      }
    });
    return await work(workshop);
  } catch (error) {
    throw isGone ? new Failure(phrase('workshop-board-gone')) : error;
  } finally {
    signal.removeEventListener('abort', lifetime.end);
    await lifetime.close();
  }
}
