import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../../../app/language.ts';
import { host } from '../../../../app/link/host.ts';
import { isOwnComputer } from '../../../../app/share/share-link.ts';
import { ConfirmSheet } from '../../../../app/ui/confirm-sheet.tsx';
import { Button } from '../../../../app/ui/fields.tsx';
import { QrCode } from '../../../../app/ui/qr-code.tsx';
import './teacher.css';

interface JoinCodeProps {
  readonly link: string;
  /** More buttons. */
  readonly children: ComponentChildren;
}

/** The pupils' link, large enough for a projector. */
export function JoinCode({ link, children }: JoinCodeProps): JSX.Element {
  const [renewing, setRenewing] = useState(false);
  const keyAt = link.lastIndexOf('/') + 1;
  return (
    <section class="join-code" aria-label={t('join-code')}>
      <QrCode text={link} />
      <a href={link} target="_blank" rel="noreferrer" translate={false}>
        {link.slice(0, keyAt)}
        <b>{link.slice(keyAt)}</b>
      </a>
      {isOwnComputer(new URL(link)) ? (
        <p class="problem">{t('class-only-here')}</p>
      ) : (
        <p>{t('join-code-how')}</p>
      )}
      <div class="actions">
        {children}
        <Button label={t('renew-link')} onClick={() => setRenewing(true)} />
      </div>
      {renewing && (
        <ConfirmSheet
          title={t('renew-link')}
          label={t('renew-link')}
          action={() => host.ask('teacher.renewLink', {})}
          onClose={() => setRenewing(false)}
        >
          <p>{t('renew-link-question')}</p>
        </ConfirmSheet>
      )}
    </section>
  );
}
