import type { JSX } from 'preact';
import { t } from '../../../app/language.ts';
import { currentView } from '../../../app/link/host.ts';
import type { LiveView } from '../../../app/link/host-link.ts';
import { go } from '../../../app/route.ts';
import { StatusLines } from '../../../app/table/status-lines.tsx';
import { useTravel } from '../../../app/table/use-travel.ts';
import { Button } from '../../../app/ui/fields.tsx';
import { GuidePicture, PracticeTools } from './guide-picture.tsx';
import { serialUnavailable } from './physical-board.ts';

/** The end of a rehearsal. Each tap goes through the practice board's wires, so it shows what was learnt. */
export function PracticeGame({ again }: { again(): void }): JSX.Element {
  const view = currentView.value;
  return (
    <div class="guide" data-step="play">
      <h2>{t('rehearsal-title')}</h2>
      {view ? <GameBoard view={view} /> : <GuidePicture isRehearsal />}
      <section class="card">
        {view ? <StatusLines view={view} showsRefusal /> : <p>{t('guide-connecting')}</p>}
        <p class="faint">{t('rehearsal-game')}</p>
        <div class="guide-buttons">
          {!serialUnavailable && (
            <Button label={t('connect-a-board')} primary onClick={() => go('board')} />
          )}
          <Button label={t('rehearse-again')} onClick={again} />
        </div>
      </section>
      <PracticeTools />
    </div>
  );
}

function GameBoard({ view }: { readonly view: LiveView }): JSX.Element {
  const { seeds, flights } = useTravel(view);
  return <GuidePicture isRehearsal game={{ seeds, flights }} />;
}
