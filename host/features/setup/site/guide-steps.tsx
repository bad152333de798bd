import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { t } from '../../../app/language.ts';
import { go } from '../../../app/route.ts';
import { dropSecondTap } from '../../../app/ui/double-taps.ts';
import { Button } from '../../../app/ui/fields.tsx';
import { GUIDE_STEPS, type GuideStep, type GuideView } from '../guide/guide-view.ts';
import { isFault, isMiswiring } from '../survey/view.ts';
import { ChooserNote } from './chooser-note.tsx';
import { askBeforeLosing, guide } from './guide-client.ts';
import { GuidePicture, PracticeTools } from './guide-picture.tsx';
import { type GuideProps, IdleStep } from './idle-step.tsx';
import { RunningStep } from './running-step.tsx';
import { SurveyCard } from './survey-card.tsx';

/** The steps in a row, the board, and a card that says what to do now. */
export function GuideSteps(props: GuideProps & { chooseAnother(): void }): JSX.Element {
  const { view, isRehearsal, chooseAnother } = props;
  const { step, work, survey, kept } = view;
  const card = useRef<HTMLElement>(null);
  const screen = [step, !work, work?.awaits, !survey, !survey?.result, !survey?.away].join();

  // The buttons have changed under the finger.
  useLayoutEffect(dropSecondTap, [screen]);
  // The one that had the focus may be gone.
  useLayoutEffect(() => {
    if (document.activeElement === document.body) card.current?.focus({ preventScroll: true });
  }, [screen, survey?.question?.count]);

  return (
    <div class="guide" data-step={step}>
      <h2>{t(isRehearsal ? 'rehearsal-title' : 'guide-title')}</h2>
      <StepList view={view} />
      <GuidePicture
        survey={{
          learnt: (survey ?? kept)?.learnt ?? [],
          question: survey?.away ? undefined : survey?.question,
        }}
        isRehearsal={isRehearsal}
      />
      <section ref={card} class="card" tabIndex={-1} aria-label={t('guide-what-now')}>
        {survey && <SurveyCard {...props} survey={survey} />}
        {work && <RunningStep {...props} work={work} />}
        {!survey && !work && <IdleStep {...props} />}
      </section>
      {isRehearsal ? (
        <PracticeTools />
      ) : (
        <div class="guide-tools">
          <div class="guide-buttons">
            <Button
              label={t('choose-another-board')}
              disabled={work?.progress !== undefined}
              onClick={() => askBeforeLosing(chooseAnother)}
            />
            <Button label={t('rehearse')} onClick={() => go('board', 'rehearsal')} />
          </div>
          <ChooserNote key={screen} />
        </div>
      )}
    </div>
  );
}

/** Depends on what is known of the board, and not on which steps were taken. */
function outcomeOf(step: GuideStep, view: GuideView): 'done' | 'failed' | 'faulty' | undefined {
  const { found, survey = view.kept } = view;
  if (view.problem && step === view.step) return 'failed';
  if (step === 'doctor' && survey?.result?.findings.some(isFault)) return 'faulty';
  const isDone = {
    connect: found,
    flash: found?.firmware === 'current',
    setup: found?.setUp && !survey?.result?.findings.some(isMiswiring),
    doctor: survey?.result,
  }[step];
  return isDone ? 'done' : undefined;
}

function StepList({ view }: { readonly view: GuideView }): JSX.Element {
  return (
    <ol class="bare-list guide-list" aria-label={t('guide-steps')}>
      {GUIDE_STEPS.map((step, index) => {
        const outcome = outcomeOf(step, view);
        const isShown = step === view.step;
        return (
          <li key={step}>
            <button
              type="button"
              class={outcome}
              aria-current={isShown ? 'step' : undefined}
              disabled={view.work?.progress !== undefined}
              onClick={() => isShown || guide?.propose(step)}
            >
              <span class="sign" aria-hidden="true">
                {outcome ? (outcome === 'done' ? '✓' : '!') : index + 1}
              </span>
              {t(`guide-step-${step}`)}
              {outcome && <span class="unseen">{t(`guide-outcome-${outcome}`)}</span>}
            </button>
          </li>
        );
      })}
    </ol>
  );
}
