import type { JSX } from 'preact';
import { sayInSetup, t } from '../../../app/language.ts';
import { Button } from '../../../app/ui/fields.tsx';
import { hollowName } from '../../../words/narration.ts';
import type { GuidedSurvey } from '../guide/guide-view.ts';
import type { Finding, SurveyResult } from '../survey/view.ts';
import { isFault, isMiswiring } from '../survey/view.ts';
import { guide } from './guide-client.ts';
import { type GuideProps, PlayButton } from './idle-step.tsx';

/** What works gets a line for each of these. */
const SUMMARY = ['inputs', 'lights', 'eeprom', 'link', 'firmware'] as const;

interface SurveyEndProps extends GuideProps {
  readonly survey: GuidedSurvey;
  readonly result: SurveyResult;
  /** The board has been away since the result, and two that store the same cannot be told apart. */
  readonly wasAway: boolean;
}

/** Faults first, then what is stored, and the free try. */
export function SurveyEnd(props: SurveyEndProps): JSX.Element {
  const { view, survey, result, wasAway } = props;
  const { findings, stored } = result;
  const faults = findings.filter(isFault);
  const miswiring = findings.find(isMiswiring);
  const sound = SUMMARY.flatMap(
    (part) => findings.find(({ check, ok }) => ok && check === part) ?? [],
  );
  const isReady = findings.every(({ ok }) => ok) && view.found?.setUp && !wasAway;
  const needsLearning = survey.step === 'doctor' && (miswiring !== undefined || !view.found?.setUp);
  return (
    <>
      <div class="guide-news" role="status">
        <h3>{isReady ? t('guide-ready') : t('guide-faults', { count: faults.length })}</h3>
        {wasAway && <p>{t('guide-maybe-another')}</p>}
        {faults.length > 0 && <ul class="guide-faults">{faults.map(findingItem)}</ul>}
        {miswiring && <p>{sayInSetup(miswiring.message)}</p>}
        {isReady && survey.step === 'doctor' && <p>{t('guide-faults', { count: 0 })}</p>}
        {survey.step === 'setup' && (
          <p>
            {stored
              ? t('guide-setup-stored', { pieces: stored.pieces, cap: stored.wiring.maxMilliamps })
              : t('guide-not-stored')}
          </p>
        )}
      </div>
      <p class="faint">{t('guide-free-try')}</p>
      <p class="guide-tried" role="status">
        {survey.tried !== undefined && t('guide-tried', { hollow: hollowName(survey.tried) })}
      </p>
      <div class="guide-buttons">
        {faults.length > 0 && (
          <Button label={t('guide-check-again')} primary onClick={() => guide?.recheck()} />
        )}
        {needsLearning && (
          <Button
            label={t('guide-do-setup')}
            primary={faults.length === 0}
            onClick={() => guide?.run('setup')}
          />
        )}
        <PlayButton {...props} primary={faults.length === 0 && !needsLearning} />
      </div>
      {survey.step === 'doctor' && sound.length > 0 && (
        <details>
          <summary>{t('guide-in-order')}</summary>
          <ul>{sound.map(findingItem)}</ul>
        </details>
      )}
    </>
  );
}

function findingItem({ check, message }: Finding, index: number): JSX.Element {
  return (
    <li key={index}>
      <b>{t(`guide-check-${check}`)}</b> {sayInSetup(message)}
    </li>
  );
}
