import { Emitter } from '../../../base/emitter.ts';
import { reasonOf } from '../../../base/errors.ts';
import { phrase } from '../../../base/phrase.ts';
import type { Platform } from '../../../context/platform.ts';
import type { SurveyActions } from '../survey/view.ts';
import type { Survey } from '../workshop.ts';
import { install, recognize, runSurvey, type StepContext, withPort } from './guide-steps.ts';
import type { GuideStep, GuideView } from './guide-view.ts';
import { hasUnstoredAnswers, stepAfterFirmware } from './guide-view.ts';

const TALKING = { message: phrase('guide-connecting') };

/**
 * Takes a board from blank to playing, by the steps of flash, setup and doctor. Between two steps
 * the port is closed, so none depends on how another ended.
 */
export class BoardGuide {
  readonly changes = new Emitter<GuideView>();
  readonly #platform: Platform;
  #view: GuideView = { step: 'connect' };
  /** Ends the step that is under way. */
  #abort = new AbortController();
  /** Steps take turns, since an open port is locked. */
  #finished: Promise<void> = Promise.resolve();
  /** The one under way, or else the last. */
  #survey: Survey | undefined;
  #answerReplace: ((yes: boolean) => void) | undefined;
  #closed = false;

  /** What a screen may ask for. Each does nothing if it does not fit the moment. */
  readonly actions = {
    /** Starts a step, in place of any survey. It goes on from the kept answers, unless `afresh`. */
    run: (step: GuideStep, afresh = false): void => {
      if (this.#closed || this.#view.work) return;
      // Once the port is closed, another board may be plugged in, so only unfinished work is carried on.
      const isUnfinished = this.#view.survey !== undefined || hasUnstoredAnswers(this.#view);
      const keeps = isUnfinished && !afresh && step !== 'connect';
      this.actions.propose(step);
      if (!keeps) this.#survey = undefined;
      this.#show({
        work: TALKING,
        ...(!keeps && { kept: undefined }),
        ...(step === 'connect' && { found: undefined }),
      });
      this.#abort = new AbortController();
      const context = this.#contextOf(this.#abort.signal);
      this.#finished = this.#finished.then(() => this.#perform(step, context));
    },
    /** Stops what is under way, keeps its answers, and offers this step. */
    propose: (step: GuideView['step']): void => {
      if (this.#closed) return;
      this.#interrupt();
      const { found, survey, kept } = this.#view;
      this.#view = { step, found, kept: survey ?? kept };
      this.changes.emit(this.#view);
    },
    /** Answers whether other firmware may be replaced. */
    replace: (yes: boolean): void => {
      if (this.#view.work?.awaits !== 'answer') return;
      this.#show({ work: TALKING });
      this.#answerReplace?.(yes);
    },
    choose: (count: number, choice: number): void => this.#surveyActions?.choose(count, choice),
    back: (): void => this.#surveyActions?.back(),
    redo: (id: string): void => this.#surveyActions?.redo(id),
    recheck: (): void => this.#surveyActions?.recheck(),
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

  get #surveyActions(): SurveyActions | undefined {
    return this.#view.survey && this.#survey?.actions;
  }

  #interrupt(): void {
    this.#abort.abort();
    this.#answerReplace?.(false);
  }

  async #perform(step: GuideStep, context: StepContext): Promise<void> {
    const { signal, show } = context;
    if (signal.aborted) return;
    try {
      if (step === 'setup' || step === 'doctor') {
        await runSurvey(step, context, this.#survey?.answers, (survey) => (this.#survey = survey));
        return;
      }
      const report = await withPort(step === 'connect' ? recognize : install, context);
      const isCurrent = this.#view.found?.firmware === 'current';
      show({ step: isCurrent ? stepAfterFirmware(this.#view) : 'flash', work: undefined, report });
    } catch (error) {
      const why = reasonOf(error);
      show({ work: undefined, [why.code === 'flash-declined' ? 'report' : 'problem']: why });
    }
  }

  #contextOf(signal: AbortSignal): StepContext {
    const show = (change: Partial<GuideView>): void => {
      if (!signal.aborted) this.#show(change);
    };
    const mayReplace = (): Promise<boolean> =>
      new Promise((resolve) => {
        if (signal.aborted) return resolve(false);
        this.#answerReplace = resolve;
        show({ work: { message: phrase('guide-replace-question'), awaits: 'answer' } });
      });
    return { platform: this.#platform, signal, show, mayReplace };
  }

  #show(change: Partial<GuideView>): void {
    this.#view = { ...this.#view, ...change };
    this.changes.emit(this.#view);
    // The firmware that `stop` waits for is written, or its board has gone.
    if (this.#closed && !this.#view.work?.progress) this.#interrupt();
  }
}
