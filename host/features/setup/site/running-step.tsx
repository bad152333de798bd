import type { JSX } from 'preact';
import { sayInSetup, t } from '../../../app/language.ts';
import { Button } from '../../../app/ui/fields.tsx';
import type { Phrase } from '../../../base/phrase.ts';
import { hasUnstoredAnswers, type StepProgress } from '../guide/guide-view.ts';
import { guide } from './guide-client.ts';
import { type GuideProps, StartAgainButton } from './idle-step.tsx';
import { chooseBoard } from './physical-board.ts';

/** What Connect or Firmware is doing, or wants done. */
export function RunningStep(props: GuideProps & { readonly work: StepProgress }): JSX.Element {
  const { message, progress, awaits } = props.work;
  const replace = (yes: boolean) => (): void => void guide?.replace(yes);
  if (awaits === 'port') return <BoardAway {...props} why={message} />;
  return (
    <>
      <p class="guide-ask" role="status">
        {sayInSetup(message)}
      </p>
      {progress && (
        <>
          <progress value={progress.done} max={progress.total} aria-label={sayInSetup(message)} />
          <p>{t('guide-keep-open')}</p>
        </>
      )}
      <div class="guide-buttons">
        {awaits === 'answer' ? (
          <>
            <Button key="yes" label={t('guide-replace')} primary onClick={replace(true)} />
            <Button key="no" label={t('guide-keep')} onClick={replace(false)} />
          </>
        ) : (
          <StopButton {...props} />
        )}
      </div>
    </>
  );
}

/** Choosing the port here starts nothing afresh: the step that waits for it goes on. */
export function BoardAway(props: GuideProps & { readonly why: Phrase }): JSX.Element {
  const { view, isRehearsal, why } = props;
  return (
    <>
      <div class="guide-news" role="alert">
        <p class="guide-ask">{sayInSetup(why)}</p>
        <p>{t('guide-goes-on')}</p>
        {hasUnstoredAnswers(view) && <p>{t('guide-answers-kept')}</p>}
        {view.found?.firmware === 'unfinished' && <p>{t('guide-half-written')}</p>}
      </div>
      <div class="guide-buttons">
        {!isRehearsal && (
          <Button
            label={t('choose-the-board')}
            primary={['serial-choose-again', 'serial-none-chosen'].includes(why.code)}
            onClick={chooseBoard}
          />
        )}
        <StopButton {...props} />
        {view.survey?.learnt[0] && <StartAgainButton step={view.survey.step} />}
      </div>
    </>
  );
}

export function StopButton({ view }: GuideProps): JSX.Element {
  return <Button label={t('guide-stop')} onClick={() => guide?.propose(view.step)} />;
}
