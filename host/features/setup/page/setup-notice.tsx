import type { JSX } from 'preact';
import { say, t } from '../../../app/language.ts';
import { host } from '../../../app/link/host.ts';
import { useAnswer } from '../../../app/link/use-answer.ts';
import { Button } from '../../../app/ui/fields.tsx';
import { Sheet } from '../../../app/ui/sheet.tsx';

export function SetupNoticeSheet(): JSX.Element | null {
  const notice = useAnswer('setup.notice', {}).value;
  if (!notice) return null;
  const answer = (store: boolean): void => void host.tell('setup.answer', { store });
  return (
    <Sheet title={t('setup-notice-title')} onClose={() => answer(false)}>
      <p>{say(notice.message)}</p>
      {notice.storable && (
        <div class="actions">
          <Button label={t('setup-notice-store')} primary onClick={() => answer(true)} />
          <Button label={t('setup-notice-later')} onClick={() => answer(false)} />
        </div>
      )}
    </Sheet>
  );
}
