import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { say, t } from '../../../app/language.ts';
import { go, route } from '../../../app/route.ts';
import { Button } from '../../../app/ui/fields.tsx';
import { Sheet } from '../../../app/ui/sheet.tsx';
import { ChooserNote } from './chooser-note.tsx';
import { beginGuide, endGuide, guideView, losingAction, practiceGame } from './guide-client.ts';
import { GuideSteps } from './guide-steps.tsx';
import { chooseBoard, lastPlayed, serialUnavailable } from './physical-board.ts';
import { PracticeGame } from './practice-game.tsx';
import './guide.css';

/** `#/board` is for a physical board, and `#/board/rehearsal` for the practice one. */
export function GuidePage(): JSX.Element {
  const isRehearsal = route.value[1] === 'rehearsal';
  const view = guideView.value;
  // Whoever plays on a board has chosen it already.
  const [hasPort, setHasPort] = useState(!serialUnavailable && lastPlayed.value === 'physical');
  // Each choice of another board, and each rehearsal, starts the guide afresh.
  const [round, setRound] = useState(0);
  const board = isRehearsal ? 'simulator' : hasPort ? 'physical' : undefined;

  useLayoutEffect(() => (board ? beginGuide(board) : endGuide()), [board, round]);
  useLayoutEffect(() => endGuide, []);

  const again = (): void => setRound((last) => last + 1);
  const choose = async (): Promise<void> => {
    if (!(await chooseBoard())) return;
    setHasPort(true);
    again();
  };
  if (!board) return <Welcome choose={choose} />;
  if (practiceGame.value) return <PracticeGame again={again} />;
  if (!view)
    return (
      <p class="lobby" role="status">
        {t('guide-connecting')}
      </p>
    );
  return (
    <>
      <GuideSteps view={view} isRehearsal={isRehearsal} chooseAnother={choose} />
      {losingAction.value && <LosingSheet action={losingAction.value} />}
    </>
  );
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
            <div class="guide-buttons">
              <Button label={t('choose-the-board')} primary onClick={choose} />
            </div>
            <ChooserNote />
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

function LosingSheet({ action }: { action(): void }): JSX.Element {
  const close = (): void => {
    losingAction.value = undefined;
  };
  const lose = (): void => {
    close();
    action();
  };
  return (
    <Sheet title={t('guide-lose-title')} onClose={close}>
      <p>{t('guide-lose-question')}</p>
      <div class="guide-buttons">
        <Button label={t('guide-lose-no')} primary onClick={close} />
        <Button label={t('guide-lose-yes')} onClick={lose} />
      </div>
    </Sheet>
  );
}
