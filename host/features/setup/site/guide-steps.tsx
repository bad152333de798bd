import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { t } from '../../../app/language.ts';
import { dropSecondTap } from '../../../app/ui/double-taps.ts';
import type { GuideStep, GuideView, StepOutcome } from '../guide/guide-view.ts';
import { GUIDE_STEPS } from '../guide/guide-view.ts';
import { GuidePicture, PracticeTools } from './guide-picture.tsx';
import { type GuideProps, IdleStep } from './idle-step.tsx';
import { RunningStep } from './running-step.tsx';

const OUTCOME_SIGNS: Readonly<Record<StepOutcome, string>> = {
  done: '✓',
  skipped: '–',
  stopped: '–',
  failed: '!',
  faulty: '!',
};

/** The steps in a row, the board, and a card that says what to do now. */
export function GuideSteps(props: GuideProps): JSX.Element {
  const { view, isRehearsal } = props;
  const { work } = view;
  const [picked, pick] = useState<GuideStep>();
  const step = (!work && picked) || view.step;
  const card = useRef<HTMLElement>(null);

  // The buttons have changed under the finger, and the one that had the focus may be gone.
  useLayoutEffect(() => {
    pick(undefined);
    dropSecondTap();
    if (document.activeElement === document.body) card.current?.focus({ preventScroll: true });
  }, [view.step, !work, !work?.asksToReplace]);

  return (
    <div class="guide" data-step={step}>
      <h2>{t(isRehearsal ? 'rehearsal-title' : 'guide-title')}</h2>
      <StepList view={view} shown={step} pick={pick} />
      <GuidePicture cue={work?.cue} isRehearsal={isRehearsal} />
      <section ref={card} class="card" tabIndex={-1} aria-label={t('guide-what-now')}>
        {work && step !== 'play' ? (
          <RunningStep step={step} work={work} />
        ) : (
          <IdleStep {...props} step={step} />
        )}
      </section>
      {isRehearsal && <PracticeTools />}
    </div>
  );
}

interface StepListProps {
  readonly view: GuideView;
  readonly shown: GuideView['step'];
  pick(step: GuideStep): void;
}

function StepList({ view: { outcomes, work }, shown, pick }: StepListProps): JSX.Element {
  return (
    <ol class="bare-list guide-list" aria-label={t('guide-steps')}>
      {GUIDE_STEPS.map((step, index) => {
        const outcome = outcomes[step];
        return (
          <li key={step}>
            <button
              type="button"
              class={outcome}
              aria-current={step === shown ? 'step' : undefined}
              disabled={work !== undefined}
              onClick={() => pick(step)}
            >
              <span class="sign" aria-hidden="true">
                {outcome ? OUTCOME_SIGNS[outcome] : index + 1}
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
