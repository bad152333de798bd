import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { t } from '../../../app/language.ts';
import { currentView } from '../../../app/link/host.ts';
import { dropSecondTap } from '../../../app/ui/double-taps.ts';
import { Button, Problem } from '../../../app/ui/fields.tsx';
import { Sheet } from '../../../app/ui/sheet.tsx';
import type { Phrase } from '../../../base/phrase.ts';
import { hostWorker } from '../../../site/worker-client.ts';
import { playerName } from '../../../table/player-name.ts';
import { chooseBoard } from '../../setup/site/index.ts';
import type { Visit } from '../visit.ts';
import { switchToVisit } from './current-visit.ts';
import { VisitForm } from './visit-form.tsx';

export function leaveTable(): void {
  // The browser's own game is about to stand where this button did.
  dropSecondTap();
  switchToVisit(undefined);
}

/** In the masthead during a visit. Its sheet opens by itself when the broker wants a password. */
export function VisitBar(): JSX.Element | null {
  const mode = hostWorker.mode.value;
  return mode?.type === 'visit' ? <VisitButton visit={mode.visit} /> : null;
}

function VisitButton({ visit }: { readonly visit: Visit }): JSX.Element {
  const [open, setOpen] = useState(false);
  const refused = wantsLogin(hostWorker.brokerTrouble.value);
  useEffect(() => void (refused && setOpen(true)), [refused]);
  if (currentView.value?.state.unseated === 'void')
    return <Button label={t('visit-leave')} class="board-bar primary" onClick={leaveTable} />;
  return (
    <>
      <Button
        label={t(visit.ticket.seat ? 'visit-seat' : 'visit-watching')}
        class="board-bar"
        aria-haspopup="dialog"
        onClick={() => setOpen(true)}
      />
      {open && <VisitSheet visit={visit} onClose={() => setOpen(false)} />}
    </>
  );
}

function VisitSheet({ visit, onClose }: { readonly visit: Visit; onClose(): void }): JSX.Element {
  const { url, table } = visit.ticket;
  const problem = hostWorker.brokerTrouble.value;
  const view = currentView.value;
  const [side] = view?.here ?? [];
  const shownAs = side && view?.state.seats[side].name;
  return (
    <Sheet title={t('visit-title', { table })} onClose={onClose}>
      {problem ? <Problem reason={problem} /> : <p>{t('visit-through', { url })}</p>}
      {shownAs && shownAs !== visit.name && (
        <p>{t('visit-other-name', { name: playerName(shownAs) })}</p>
      )}
      <VisitForm
        // The visit can change under an open sheet, and a password must not pass to another broker.
        key={url}
        visit={visit}
        asksLogin={wantsLogin(problem) || visit.username !== ''}
        action={t(wantsLogin(problem) ? 'visit-sign-in' : 'visit-apply')}
        onBegun={onClose}
      >
        {view?.connection?.state === 'searching' && (
          <Button label={t('choose-the-board')} onClick={chooseBoard} />
        )}
        <Button label={t('visit-leave')} onClick={leaveTable} />
      </VisitForm>
      <p class="faint">{t('visit-leave-note')}</p>
    </Sheet>
  );
}

function wantsLogin(problem: Phrase | undefined): boolean {
  return problem?.code === 'broker-wants-password' || problem?.code === 'broker-wrong-password';
}
