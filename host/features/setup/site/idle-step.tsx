import type { JSX } from 'preact';
import { sayInSetup, t } from '../../../app/language.ts';
import { go } from '../../../app/route.ts';
import { Button } from '../../../app/ui/fields.tsx';
import type { GuideStep, GuideView } from '../guide/guide-view.ts';
import { canPlayOn, hasUnstoredAnswers, stepAfterFirmware } from '../guide/guide-view.ts';
import { askBeforeLosing, guide, playOnPracticeBoard } from './guide-client.ts';

export interface GuideProps {
  readonly view: GuideView;
  readonly isRehearsal: boolean;
}

/** The result of the last step, and the step that can be taken now. */
export function IdleStep(props: GuideProps): JSX.Element {
  const { view, isRehearsal } = props;
  const { step, report, problem, found } = view;
  return (
    <>
      <div class="guide-news" role="status">
        {report && <p>{sayInSetup(report)}</p>}
        {problem && <p class="problem">{sayInSetup(problem)}</p>}
        {hasUnstoredAnswers(view) && <p>{t('guide-answers-kept')}</p>}
      </div>
      {step === 'play' ? (
        <>
          <p>{t('guide-play')}</p>
          {found?.firmware === 'current' && !isRehearsal && <p>{t('guide-plays-alone')}</p>}
          <div class="guide-buttons">
            <PlayButton {...props} primary />
            <Button label={t('guide-do-doctor')} onClick={() => guide?.run('doctor')} />
          </div>
        </>
      ) : (
        <ProposedStep {...props} step={step} />
      )}
    </>
  );
}

function ProposedStep(props: GuideProps & { readonly step: GuideStep }): JSX.Element {
  const { view, step } = props;
  const { found, kept, problem } = view;
  const resumes = kept?.step === step && hasUnstoredAnswers(view);
  const isUpdate = step === 'flash' && found?.firmware === 'old';
  const isHalfWritten = step === 'flash' && found?.firmware === 'unfinished';
  const label = resumes ? 'guide-go-on' : isUpdate ? 'guide-update' : (`guide-do-${step}` as const);
  const run = (): void => void guide?.run(step);
  return (
    <>
      <h3>{t(`guide-do-${step}`)}</h3>
      {isHalfWritten && <p>{t('guide-half-written')}</p>}
      {!problem && !resumes && <p>{t(`guide-about-${step}`)}</p>}
      <div class="guide-buttons">
        <Button
          label={t(problem ? 'guide-try-again' : label)}
          primary
          onClick={() => (step === 'connect' ? askBeforeLosing(run) : run())}
        />
        {resumes && <StartAgainButton step={step} />}
        {isUpdate ? (
          <Button
            label={t('guide-not-now')}
            onClick={() => guide?.propose(stepAfterFirmware(view))}
          />
        ) : (
          <PlayButton {...props} />
        )}
      </div>
    </>
  );
}

export function StartAgainButton({ step }: { readonly step: GuideStep }): JSX.Element {
  return (
    <Button
      label={t('guide-start-again')}
      onClick={() => askBeforeLosing(() => guide?.run(step, true))}
    />
  );
}

/** Is not offered while it would lose answers. A board with no wiring stored plays by the default one. */
export function PlayButton({
  view,
  isRehearsal,
  primary,
}: GuideProps & { readonly primary?: boolean }): JSX.Element | null {
  if (!canPlayOn(view.found) || hasUnstoredAnswers(view)) return null;
  return (
    <Button
      label={t(view.found?.setUp ? 'page-play' : 'guide-play-unlearnt')}
      primary={primary}
      onClick={isRehearsal ? playOnPracticeBoard : () => go()}
    />
  );
}
