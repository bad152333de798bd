import type { JSX } from 'preact';
import { say, t } from '../../../app/language.ts';
import { useHost } from '../../../app/link/context.ts';
import { Sheet } from '../../../app/ui/sheet.tsx';
import type { SetupNotice } from '../../../table/setup-offer.ts';

export function SetupNoticeSheet({ notice }: { readonly notice: SetupNotice }): JSX.Element {
  const host = useHost();
  const answer = (store: boolean): void => void host.tell('store-setup', { store });
  return (
    <Sheet title={t('setup-notice-title')} onClose={() => answer(false)}>
      <p class="setup-notice">{say(notice.onPage)}</p>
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
