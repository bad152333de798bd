// The guide's steps, each from opening the port to closing it.

import { reasonOf } from '../../../base/errors.ts';
import { Lifetime } from '../../../base/lifetime.ts';
import { type Phrase, paragraph, phrase } from '../../../base/phrase.ts';
import { type BootloaderOptions, flashBoard, inspectFlash } from '../../../board/flash/flash.ts';
import { versionInHex } from '../../../board/flash/flash-image.ts';
import type { SerialBoard } from '../../../board/serial/serial-board.ts';
import { BAUD_RATE } from '../../../board/wiring.ts';
import { sessionContextOf } from '../../../context/context.ts';
import type { Platform } from '../../../context/platform.ts';
import { MemoryFolder } from '../../../store/memory-folder.ts';
import type { SurveyView } from '../survey/view.ts';
import type { Answers, Survey, Workshop } from '../workshop.ts';
import { awaitBoard, findFaults, openWorkshop, setUp } from '../workshop.ts';
import type { BoardFound, GuideView, SurveyStep } from './guide-view.ts';

const PORT_RETRY_MS = 250;

/** What a step is given. */
export interface StepContext {
  readonly platform: Platform;
  readonly signal: AbortSignal;
  show(change: Partial<GuideView>): void;
  mayReplace(): Promise<boolean>;
}

/** Gives its report, or rejects with a `Failure`. */
type StepWork = (context: StepContext) => Promise<Phrase>;

/** If the work fails while the port will not open, waits for the port and starts the work again. */
export async function withPort(work: StepWork, context: StepContext): Promise<Phrase> {
  const { platform, signal, show } = context;
  for (;;) {
    try {
      return await work(context);
    } catch (error) {
      let hasWaited = false;
      while (!signal.aborted) {
        const message = await portProblem(platform);
        if (!message) break;
        hasWaited = true;
        show({ work: { message, awaits: 'port' } });
        await new Promise<void>((resolve) => platform.clock.after(PORT_RETRY_MS, resolve));
      }
      if (!hasWaited || signal.aborted) throw error;
      show({ work: { message: phrase('guide-connecting') } });
    }
  }
}

async function portProblem({ hardware }: Platform): Promise<Phrase | undefined> {
  try {
    const connector = await hardware.serialConnector(undefined);
    await (await connector.open(BAUD_RATE)).close();
    return undefined;
  } catch (error) {
    return reasonOf(error);
  }
}

/** Asks the firmware what it is, and the bootloader if that gives no answer. Nothing is written. */
export async function recognize(context: StepContext): Promise<Phrase> {
  const heard = await inWorkshop(context, (workshop) =>
    awaitBoard(workshop).then(
      () => ({ report: describe(workshop.board, context) }),
      (error) => ({ silence: reasonOf(error) }),
    ),
  );
  if ('report' in heard) return heard.report;
  context.signal.throwIfAborted();
  const { kind } = await inspectFlash(await bootloaderOptions(context));
  context.show({ found: { firmware: kind === 'ours' ? 'mute' : kind, setUp: false } });
  if (kind !== 'ours') return phrase(`guide-found-${kind}`);
  const isUnexplained = ['board-silent', 'board-other-firmware'].includes(heard.silence.code);
  return isUnexplained ? phrase('guide-found-mute') : heard.silence;
}

function foundOn({ firmware = '', eeprom }: SerialBoard, latest: string): BoardFound {
  const isOld = firmware.localeCompare(latest, 'en', { numeric: true }) < 0;
  return { firmware: isOld ? 'old' : 'current', setUp: eeprom?.contents.setup.state === 'sound' };
}

function describe(board: SerialBoard, { platform, show }: StepContext): Phrase {
  const [version, latest] = [board.firmware ?? '', versionInHex(platform.hardware.firmware())];
  const found = foundOn(board, latest);
  show({ found });
  if (found.firmware === 'old') return phrase('guide-found-old', { version, latest });
  const isDamaged = board.eeprom?.contents.setup.state === 'damaged';
  return paragraph(
    phrase('guide-found-current', { version }),
    phrase(found.setUp ? 'guide-has-setup' : isDamaged ? 'guide-setup-damaged' : 'guide-no-setup'),
  );
}

export async function install(context: StepContext): Promise<Phrase> {
  const { platform, show, mayReplace } = context;
  const options = await bootloaderOptions(context);
  await flashBoard({
    ...options,
    splitLines: platform.hardware.splitLines,
    hex: platform.hardware.firmware(),
    mayReplace,
    view: {
      ...options.view,
      progress: (message, done, total) =>
        show({
          found: { firmware: 'unfinished', setUp: false },
          work: { message, progress: { done, total } },
        }),
    },
  });
  show({
    found: { firmware: 'current', setUp: false },
    work: { message: phrase('guide-starting-firmware') },
  });
  // Flashing keeps the EEPROM, so the board may know its wiring already.
  return withPort(recognize, context);
}

async function bootloaderOptions(context: StepContext): Promise<BootloaderOptions> {
  const { platform, signal, show } = context;
  const connector = await platform.hardware.serialConnector(undefined);
  const say = (message: Phrase): void => show({ work: { message } });
  return { connector, clock: platform.clock, signal, view: { say } };
}

/** Shows the survey until the step is stopped. */
export function runSurvey(
  step: SurveyStep,
  context: StepContext,
  answers: Answers | undefined,
  started: (survey: Survey) => void,
): Promise<undefined> {
  const latest = versionInHex(context.platform.hardware.firmware());
  return inWorkshop(context, (workshop) => {
    const { board, lifetime } = workshop;
    const survey = (step === 'setup' ? setUp : findFaults)(workshop, answers);
    const show = (view: SurveyView): void =>
      context.show({
        work: undefined,
        kept: undefined,
        survey: { ...view, step },
        ...(view.away && { found: undefined }),
        ...(board.connection.state === 'connected' && { found: foundOn(board, latest) }),
      });
    started(survey);
    survey.changes.subscribe(show);
    show(survey.view);
    return lifetime.ended;
  });
}

/** Opens the board for `work`, and closes it afterwards. Stopping the step ends the workshop's lifetime. */
async function inWorkshop<T>(
  { platform, signal }: StepContext,
  work: (workshop: Workshop) => Promise<T>,
): Promise<T> {
  const lifetime = new Lifetime();
  signal.addEventListener('abort', lifetime.end);
  try {
    // With a folder of its own, no setting of this browser's is taken for a fact about this board.
    const home = new MemoryFolder(platform.date);
    const context = sessionContextOf({ ...platform, home }, { lifetime, say() {} });
    const workshop = await openWorkshop({ kind: 'board', attached: true }, context);
    signal.throwIfAborted();
    return await work(workshop);
  } finally {
    signal.removeEventListener('abort', lifetime.end);
    await lifetime.close();
  }
}
