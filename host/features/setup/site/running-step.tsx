import type { JSX } from 'preact';
import { sayInSetup, t } from '../../../app/language.ts';
import { Button } from '../../../app/ui/fields.tsx';
import { samePhrase } from '../../../base/phrase.ts';
import type { GuideStep, StepProgress } from '../guide/guide-view.ts';
import { guide } from './guide-client.ts';

interface RunningStepProps {
  readonly step: GuideStep;
  readonly work: StepProgress;
}

/** What the step that is under way is doing, or wants done. */
export function RunningStep({ step, work }: RunningStepProps): JSX.Element {
  const { heading, remarks, message, cue, count, progress, asksToReplace } = work;
  const replace = (yes: boolean) => (): void => void guide?.replace(yes);
  return (
    <>
      <div class="guide-news" role="status">
        {cue?.kind !== 'heading' && (
          <p key={count} class="guide-ask" data-cue={cue?.kind} data-count={count}>
            {sayInSetup(message)}
          </p>
        )}
        {remarks.map((remark, index) => (
          <p key={index}>{sayInSetup(remark)}</p>
        ))}
      </div>
      {cue?.kind === 'point' && (
        <>
          {!samePhrase(cue.how, message) && <p>{sayInSetup(cue.how)}</p>}
          <HowToPoint />
        </>
      )}
      {progress && (
        <>
          <progress value={progress.done} max={progress.total} aria-label={sayInSetup(message)} />
          <p>{t('guide-keep-open')}</p>
        </>
      )}
      {heading && <p class="faint">{sayInSetup(heading)}</p>}
      <div class="guide-buttons">
        {asksToReplace ? (
          <>
            <Button key="yes" label={t('guide-replace')} primary onClick={replace(true)} />
            <Button key="no" label={t('guide-keep')} onClick={replace(false)} />
          </>
        ) : (
          <>
            <Button label={t('guide-stop')} onClick={() => guide?.interrupt()} />
            {!progress && <Button label={t('guide-skip')} onClick={() => guide?.skip(step)} />}
          </>
        )}
      </div>
    </>
  );
}

/** The end of a row, twice: with a pit lit, and with the store lit. The dot is the finger. */
function HowToPoint(): JSX.Element {
  return (
    <div class="guide-pointing">
      {(['pit', 'store'] as const).map((lit) => (
        <figure key={lit}>
          <svg viewBox="0 0 120 56" aria-hidden="true">
            <rect class="wood" width="120" height="56" rx="14" />
            <circle class={lit === 'pit' ? 'lit' : undefined} cx="22" cy="34" r="14" />
            <circle cx="58" cy="34" r="14" />
            <rect
              class={lit === 'store' ? 'lit' : undefined}
              x="82"
              y="7"
              width="28"
              height="42"
              rx="14"
            />
            <circle class={`finger on-${lit}`} cx={lit === 'pit' ? 22 : 58} cy="34" r="7" />
          </svg>
          <figcaption>{t(`guide-point-${lit}`)}</figcaption>
        </figure>
      ))}
    </div>
  );
}
