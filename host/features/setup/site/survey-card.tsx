import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { sayInSetup, t } from '../../../app/language.ts';
import { Button } from '../../../app/ui/fields.tsx';
import { FittedText } from '../../../app/ui/fitted-text.tsx';
import { Sheet } from '../../../app/ui/sheet.tsx';
import { lightOfInput } from '../../../board/board.ts';
import { type Hollow, pitOf, sideOf } from '../../../engine/index.ts';
import { hollowName } from '../../../words/narration.ts';
import type { GuidedSurvey } from '../guide/guide-view.ts';
import type { Learnt } from '../survey/view.ts';
import { guide } from './guide-client.ts';
import { type GuideProps, StartAgainButton } from './idle-step.tsx';
import { BoardAway, StopButton } from './running-step.tsx';
import { SurveyEnd } from './survey-end.tsx';

type SurveyProps = GuideProps & { readonly survey: GuidedSurvey };

/** The questions of Wiring or Faults, and then what they have found. */
export function SurveyCard(props: SurveyProps): JSX.Element {
  const { away, result, learnt, step } = props.survey;
  const [showsAnswers, setShowsAnswers] = useState(false);
  const wasAway = useRef(false);
  wasAway.current = result !== undefined && (wasAway.current || away !== undefined);
  if (away) return <BoardAway {...props} why={away} />;
  return (
    <>
      {result ? (
        <SurveyEnd {...props} result={result} wasAway={wasAway.current} />
      ) : (
        <Question {...props} />
      )}
      <div class="guide-buttons">
        <Button
          label={t('guide-change-answer')}
          aria-haspopup="dialog"
          disabled={learnt.length === 0}
          onClick={() => setShowsAnswers(true)}
        />
        {result ? <StartAgainButton step={step} /> : <StopButton {...props} />}
      </div>
      {showsAnswers && <AnswersSheet learnt={learnt} onClose={() => setShowsAnswers(false)} />}
    </>
  );
}

/** Each part has a fixed height, so no button moves as one question follows another. */
function Question({ survey: { question, last, canGoBack } }: SurveyProps): JSX.Element {
  return (
    <>
      <div class="guide-last">
        <FittedText class="faint">
          <p role="status">
            {last && t('guide-last-answer', { label: last.label, value: last.value })}
          </p>
        </FittedText>
        <Button label={t('guide-back')} aria-disabled={!canGoBack} onClick={() => guide?.back()} />
      </div>
      <FittedText class="guide-question">
        <div role="status">
          {question ? (
            <div key={question.count}>
              <p class="guide-stage">{t(`guide-stage-${question.stage}`)}</p>
              {question.remark && <p>{sayInSetup(question.remark)}</p>}
              <p
                class="guide-ask"
                data-cue={question.cue.kind}
                data-count={question.count}
                data-listening={question.listening}
              >
                {sayInSetup(question.message)}
              </p>
            </div>
          ) : (
            <p>{t('guide-connecting')}</p>
          )}
        </div>
      </FittedText>
      <div class="guide-choices">
        {question?.choices.map(({ label, pit }, choice) => (
          <button
            key={`${question.count} ${choice}`}
            type="button"
            class="guide-choice"
            aria-disabled={!question.listening}
            onClick={() => guide?.choose(question.count, choice)}
          >
            {sayInSetup(label)}
            {pit !== undefined && <small>{shortPitName(lightOfInput(pit))}</small>}
          </button>
        ))}
      </div>
    </>
  );
}

/** Choices are on South's pits, unless too many of those are broken. */
function shortPitName(pit: Hollow): string {
  if (sideOf(pit) === 'south') return t('pit-number', { pit: pitOf(pit) });
  return sayInSetup(hollowName(pit));
}

interface AnswersSheetProps {
  readonly learnt: readonly Learnt[];
  onClose(): void;
}

function AnswersSheet({ learnt, onClose }: AnswersSheetProps): JSX.Element {
  const stages = [...new Set(learnt.map(({ stage }) => stage))];
  const redo = (id: string): void => {
    void guide?.redo(id);
    onClose();
  };
  return (
    <Sheet title={t('guide-change-answer')} onClose={onClose}>
      <p>{t('guide-pick-answer')}</p>
      {stages.map((stage) => (
        <section key={stage} class="guide-answers">
          <h3>{t(`guide-stage-${stage}`)}</h3>
          {learnt
            .filter((answer) => answer.stage === stage)
            .map(({ id, label, value }) => (
              <button key={id} type="button" class="guide-answer" onClick={() => redo(id)}>
                <span>{sayInSetup(label)}</span> <b>{sayInSetup(value)}</b>
              </button>
            ))}
        </section>
      ))}
    </Sheet>
  );
}
