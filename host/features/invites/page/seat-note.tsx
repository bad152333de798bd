import type { JSX } from 'preact';
import { edition } from '../../../app/edition.ts';
import { t } from '../../../app/language.ts';
import { useInvites } from './use-invites.ts';

/** What giving a seat to someone far away will lead to. It names the broker before anything connects. */
export function SeatNote(): JSX.Element | null {
  const list = useInvites().value;
  const choosesBroker = edition.brokerChoice;
  if (!list) return null;
  if (list.broker)
    return (
      <p class="faint">
        {t('seat-gets-link')} {choosesBroker && t('seat-uses-broker', { url: list.broker.url })}
      </p>
    );
  return <p class="faint">{t(choosesBroker ? 'seat-needs-broker' : 'host-has-no-broker')}</p>;
}
