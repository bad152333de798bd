import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { say, t } from '../../../app/language.ts';
import { go, route } from '../../../app/route.ts';
import { Button, Problem } from '../../../app/ui/fields.tsx';
import { beginGuide, endGuide, guideView, practiceGame } from './guide-client.ts';
import { GuideSteps } from './guide-steps.tsx';
import { chooseBoard, chooserProblem, serialUnavailable } from './physical-board.ts';
import { PracticeGame } from './practice-game.tsx';
import './guide.css';

/** `#/board` is for a physical board, and `#/board/rehearsal` for the practice one. */
export function GuidePage(): JSX.Element {
  const isRehearsal = route.value[1] === 'rehearsal';
  const view = guideView.value;
  const [hasPort, setHasPort] = useState(!serialUnavailable && !chooserProblem.value);
  // Each choice of a port, and each rehearsal, starts the guide afresh.
  const [round, setRound] = useState(0);
  const board = isRehearsal ? 'simulator' : hasPort ? 'physical' : undefined;

  useLayoutEffect(() => (board ? beginGuide(board) : endGuide()), [board, round]);
  useLayoutEffect(() => endGuide, []);
  // That no port was chosen is no news on another page, or in a rehearsal.
  useEffect(() => () => (chooserProblem.value = undefined), [isRehearsal]);
  const noneChosen = view?.problem?.code === 'serial-none-chosen';
  useLayoutEffect(() => {
    if (noneChosen) setHasPort(false);
  }, [noneChosen]);

  const again = (): void => setRound((last) => last + 1);
  const choose = async (): Promise<void> => {
    if (!(await chooseBoard())) return;
    setHasPort(true);
    if (isRehearsal) go('board');
    else again();
  };
  if (!board) return <Welcome choose={choose} />;
  if (practiceGame.value) return <PracticeGame choose={choose} again={again} />;
  if (!view)
    return (
      <p class="lobby" role="status">
        {t('guide-connecting')}
      </p>
    );
  return <GuideSteps view={view} isRehearsal={isRehearsal} choose={choose} />;
}

function Welcome({ choose }: { choose(): void }): JSX.Element {
  return (
    <div class="guide-welcome">
      <section class="card">
        <h2>{t('guide-title')}</h2>
        {serialUnavailable ? (
          <p>{say(serialUnavailable)}</p>
        ) : (
          <>
            <p>{t('guide-welcome')}</p>
            <Problem reason={chooserProblem.value} />
            <div class="guide-buttons">
              <Button label={t('choose-the-board')} primary onClick={choose} />
            </div>
          </>
        )}
      </section>
      <section class="card">
        <h2>{t('rehearsal-title')}</h2>
        <p>{t('rehearsal-welcome')}</p>
        <div class="guide-buttons">
          <Button
            label={t('rehearse')}
            primary={Boolean(serialUnavailable)}
            onClick={() => go('board', 'rehearsal')}
          />
        </div>
      </section>
    </div>
  );
}
