import type { JSX } from 'preact';
import { t } from '../../../../app/language.ts';
import type { ReplyTo } from '../../../../app/link/host-api.ts';
import { isOwnComputer } from '../../../../app/share/share-link.ts';
import { QrCode } from '../../../../app/ui/qr-code.tsx';
import './teacher.css';

/** The pupils' link, large enough for a projector. */
export function JoinCode({ link }: ReplyTo<'teacher.orders'>): JSX.Element {
  const keyAt = link.lastIndexOf('/') + 1;
  return (
    <div class="join-code">
      <QrCode text={link} />
      <a href={link} target="_blank" rel="noreferrer" translate={false}>
        {link.slice(0, keyAt)}
        <b>{link.slice(keyAt)}</b>
      </a>
      {isOwnComputer(new URL(link)) ? (
        <p class="problem">{t('invite-host-only-here')}</p>
      ) : (
        <p>{t('join-code-how')}</p>
      )}
    </div>
  );
}
