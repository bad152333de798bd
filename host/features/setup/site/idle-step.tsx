import type { JSX } from 'preact';
import { sayInSetup, t } from '../../../app/language.ts';
import { go } from '../../../app/route.ts';
import { Button } from '../../../app/ui/fields.tsx';
import { canPlayOn, type GuideStep, type GuideView } from '../guide/guide-view.ts';
import type { Finding } from '../steps/doctor.ts';
import { guide, playOnPracticeBoard } from './guide-client.ts';
import { chooserProblem } from './physical-board.ts';

export interface GuideProps {
  readonly view: GuideView;
  readonly isRehearsal: boolean;
  /** Opens the browser's list of ports. */
  choose(): void;
}

/** The result of the last step, and the step that can be taken now. */
export function IdleStep(props: GuideProps & { readonly step: GuideView['step'] }): JSX.Element {
  const { view, step, isRehearsal, choose } = props;
  const { report, found, findings } = view;
  const problem = chooserProblem.value ?? view.problem;
  const isFit = canPlayOn(found);
  const isEnd = step === 'play';
  const outcome = isEnd ? undefined : view.outcomes[step];
  // No step can work until the browser has been shown the port again.
  const mustChoose = problem?.code === 'serial-choose-again';
  const mayChoose = !isRehearsal && (problem || step === 'connect');
  return (
    <>
      <div class="guide-news" role="status">
        {report && <p>{sayInSetup(report)}</p>}
        {problem && <p class="problem">{sayInSetup(problem)}</p>}
      </div>
      <Findings findings={findings} />
      {isEnd ? (
        <>
          <h3>{t(isFit ? 'guide-ready' : 'guide-not-ready')}</h3>
          <p>{t(isFit ? 'guide-play' : 'guide-needs-firmware')}</p>
          {found?.firmware === 'current' && !isRehearsal && <p>{t('guide-plays-alone')}</p>}
        </>
      ) : (
        <>
          <h3>{t(`guide-do-${step}`)}</h3>
          {outcome !== 'failed' && outcome !== 'faulty' && <p>{t(`guide-about-${step}`)}</p>}
        </>
      )}
      <div class="guide-buttons">
        {!isEnd && (
          <Button label={runLabel(view, step)} primary={!mustChoose} onClick={() => run(step)} />
        )}
        {isFit && (
          <Button
            label={t('page-play')}
            primary={isEnd}
            onClick={isRehearsal ? playOnPracticeBoard : () => go()}
          />
        )}
        {!isEnd && step === view.step && outcome !== 'faulty' && (
          <Button label={t('guide-skip')} onClick={() => guide?.skip(step)} />
        )}
        {mayChoose && (
          <Button label={t('choose-the-board')} primary={mustChoose} onClick={choose} />
        )}
      </div>
    </>
  );
}

function run(step: GuideStep): void {
  chooserProblem.value = undefined;
  void guide?.run(step);
}

function runLabel({ outcomes, found }: GuideView, step: GuideStep): string {
  if (outcomes[step] === 'failed') return t('guide-try-again');
  if (outcomes[step] === 'faulty') return t('guide-check-again');
  if (step === 'flash' && found?.firmware === 'old') return t('guide-update');
  return t(`guide-do-${step}`);
}

function Findings({ findings }: { readonly findings: readonly Finding[] }): JSX.Element {
  const list = (wanted: boolean): JSX.Element[] =>
    findings
      .filter(({ ok }) => ok === wanted)
      .map(({ check, message }, index) => (
        <li key={index}>
          <b>{t(`guide-check-${check}`)}</b> {sayInSetup(message)}
        </li>
      ));
  const [faults, sound] = [list(false), list(true)];
  return (
    <>
      {faults.length > 0 && <ul class="guide-faults">{faults}</ul>}
      {sound.length > 0 && (
        <details>
          <summary>{t('guide-in-order')}</summary>
          <ul>{sound}</ul>
        </details>
      )}
    </>
  );
}
