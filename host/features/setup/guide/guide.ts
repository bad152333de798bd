import { Emitter } from '../../../base/emitter.ts';
import { reasonOf } from '../../../base/errors.ts';
import { type Phrase, paragraph, phrase } from '../../../base/phrase.ts';
import type { Platform } from '../../../context/platform.ts';
import type { Cue } from '../steps/cue.ts';
import { STEP_WORK, type StepContext } from './guide-steps.ts';
import type { BoardFound, GuideStep, GuideView, StepProgress } from './guide-view.ts';
import { canPlayOn, GUIDE_STEPS } from './guide-view.ts';

interface Run {
  readonly abort: AbortController;
  /** Is told whether other firmware may be replaced, while that is being asked. */
  answer?: (yes: boolean) => void;
  declined?: boolean;
  skipped?: boolean;
  /** Since the last question. */
  remarks: Phrase[];
}

/**
 * Takes a board from blank to playing, by the steps of flash, setup and doctor. Between two steps
 * the port is closed, so none depends on how another ended.
 */
export class BoardGuide {
  readonly changes = new Emitter<GuideView>();
  readonly #platform: Platform;
  #view: GuideView = { step: 'connect', outcomes: {}, findings: [] };
  #run: Run | undefined;
  #finished: Promise<void> = Promise.resolve();
  #closed = false;

  /** What a screen may ask for. Each does nothing if it does not fit the moment. */
  readonly actions = {
    /** Starts any step, if none is under way. */
    run: (step: GuideStep): void => {
      if (!this.#closed && !this.#run) this.#finished = this.#perform(step);
    },
    /** Skips only the view's own step, so that a second tap skips no other. */
    skip: (step: GuideStep): void => {
      if (this.#closed || step !== this.#view.step) return;
      if (this.#run) this.#run.skipped = true;
      else this.#skip(step);
      this.#interrupt();
    },
    interrupt: (): void => {
      if (!this.#closed) this.#interrupt();
    },
    /** Answers whether other firmware may be replaced. */
    replace: (yes: boolean): void => this.#run?.answer?.(yes),
  };

  constructor(platform: Platform) {
    this.#platform = platform;
  }

  get view(): GuideView {
    return this.#view;
  }

  start(): void {
    this.actions.run('connect');
  }

  /** Resolves once the port is free. Firmware that is half written is finished first. */
  async stop(): Promise<void> {
    this.#closed = true;
    if (!this.#view.work?.progress) this.#interrupt();
    await this.#finished;
  }

  #interrupt(): void {
    this.#run?.abort.abort();
    this.#run?.answer?.(false);
  }

  #skip(step: GuideStep): void {
    const { found, outcomes } = this.#view;
    this.#show({
      step: this.#after(step, found),
      // Going on does not mend what was found.
      outcomes: outcomes[step] === 'faulty' ? outcomes : { ...outcomes, [step]: 'skipped' },
      work: undefined,
      report: undefined,
      problem: undefined,
    });
  }

  /** The next step that this board needs. */
  #after(step: GuideStep, found: BoardFound | undefined): GuideView['step'] {
    if (step === 'connect' && found?.firmware !== 'current') return 'flash';
    if (step === 'connect' || step === 'flash') return found?.setUp ? 'play' : 'setup';
    return GUIDE_STEPS[GUIDE_STEPS.indexOf(step) + 1] ?? 'play';
  }

  async #perform(step: GuideStep): Promise<void> {
    const run: Run = { abort: new AbortController(), remarks: [] };
    this.#run = run;
    const { [step]: _, ...outcomes } = this.#view.outcomes;
    this.#show({
      step,
      work: { message: phrase('guide-connecting'), remarks: [], count: 0 },
      report: undefined,
      problem: undefined,
      findings: [],
      // It may be another board by now.
      ...(step === 'connect' ? { outcomes: {}, found: undefined } : { outcomes }),
    });
    try {
      const report = await STEP_WORK[step](this.#contextOf(run));
      this.#run = undefined;
      this.#succeed(step, report);
    } catch (error) {
      this.#run = undefined;
      if (run.skipped) this.#skip(step);
      else this.#fail(step, run, reasonOf(error));
    }
  }

  #succeed(step: GuideStep, report: Phrase): void {
    const { found, findings, outcomes } = this.#view;
    const isFaulty = findings.some(({ ok }) => !ok);
    this.#show({
      step: isFaulty ? step : this.#after(step, found),
      work: undefined,
      report,
      outcomes: {
        ...outcomes,
        ...(found?.firmware === 'current' && { flash: 'done' }),
        ...(found?.setUp && { setup: 'done' }),
        ...(canPlayOn(found) && { connect: 'done' }),
        [step]: isFaulty ? 'faulty' : 'done',
      },
    });
  }

  #fail(step: GuideStep, run: Run, reason: Phrase): void {
    const { found, outcomes } = this.#view;
    const isStopped = run.abort.signal.aborted;
    const isHalfWritten = step === 'flash' && found?.firmware === 'unfinished';
    const why = paragraph(
      isStopped ? phrase('guide-stopped') : reason,
      isHalfWritten && phrase('guide-half-written'),
    );
    const wasWanted = isStopped || run.declined;
    this.#show({
      work: undefined,
      outcomes: { ...outcomes, [step]: wasWanted ? 'stopped' : 'failed' },
      ...(wasWanted ? { report: why } : { problem: why }),
    });
  }

  #contextOf(run: Run): StepContext {
    return {
      platform: this.#platform,
      signal: run.abort.signal,
      instruct: (message, cue) => this.#instruct(run, message, cue),
      progress: (message, done, total) =>
        this.#work({ message, remarks: [], progress: { done, total } }),
      mayReplace: () => this.#mayReplace(run),
      found: (found) => {
        this.#view = { ...this.#view, found };
      },
      finding: (finding) => this.#show({ findings: [...this.#view.findings, finding] }),
    };
  }

  #instruct(run: Run, message: Phrase, cue: Cue | undefined): void {
    const { work } = this.#view;
    const heading = cue?.kind === 'choose' && cue.apart ? undefined : work?.heading;
    const isHeading = cue?.kind === 'heading';
    const isQuestion = cue !== undefined && !isHeading;
    const remarks = isQuestion ? run.remarks : [];
    run.remarks = cue ? [] : [...run.remarks.slice(-1), message];
    // The steps of flash and doctor say what they are doing, which is over by the next question.
    const isRemarked = isQuestion && this.#view.step === 'setup';
    this.#show({
      work: {
        heading: isHeading ? message : heading,
        remarks: isRemarked ? remarks : [],
        message,
        cue,
        count: (work?.count ?? 0) + 1,
      },
    });
  }

  #mayReplace(run: Run): Promise<boolean> {
    if (run.abort.signal.aborted) return Promise.resolve(false);
    return new Promise((resolve) => {
      run.answer = (yes) => {
        run.answer = undefined;
        run.declined = !yes;
        this.#work({ message: phrase('guide-connecting'), asksToReplace: false });
        resolve(yes);
      };
      this.#work({ message: phrase('guide-replace-question'), asksToReplace: true });
    });
  }

  #work(change: Partial<StepProgress>): void {
    const { work } = this.#view;
    if (work) this.#show({ work: { ...work, ...change } });
  }

  #show(change: Partial<GuideView>): void {
    this.#view = { ...this.#view, ...change };
    this.changes.emit(this.#view);
  }
}
