import type { JSX } from 'preact';
import { t } from '../../../app/language.ts';
import { host } from '../../../app/link/host.ts';
import { Button } from '../../../app/ui/fields.tsx';
import { currentVisit } from './current-visit.ts';
import { leaveTable } from './visit-bar.tsx';

/** The way out for a guest whose table has not been found, on a page that has nothing else to press. */
export function LobbyExit(): JSX.Element | null {
  if (!currentVisit.value || !host.waiting.value) return null;
  return (
    <div class="notice">
      <Button label={t('visit-leave')} onClick={leaveTable} />
    </div>
  );
}
