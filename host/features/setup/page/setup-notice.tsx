import type { JSX } from 'preact';
import { say, t } from '../../../app/language.ts';
import { host } from '../../../app/link/host.ts';
import { useAnswer } from '../../../app/link/use-answer.ts';
import { Sheet } from '../../../app/ui/sheet.tsx';
import './setup-notice.css';

export function SetupNoticeSheet(): JSX.Element | null {
  const notice = useAnswer('setup.notice', {}).value;
  if (!notice) return null;
  const answer = (store: boolean): void => void host.tell('setup.answer', { store });
  return (
    <Sheet title={t('setup-notice-title')} onClose={() => answer(false)}>
      <p class="setup-notice">{say(notice.message)}</p>
      {notice.storable && (
        <div class="actions">
          <button type="button" class="primary" onClick={() => answer(true)}>
            {t('setup-notice-store')}
          </button>
          <button type="button" onClick={() => answer(false)}>
            {t('setup-notice-later')}
          </button>
        </div>
      )}
    </Sheet>
  );
}
