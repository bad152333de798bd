import { type Phrase, phrase } from '../../base/phrase.ts';
import type { TableView } from '../../rpc/table-view.ts';
import { edition } from '../edition.ts';
import { host, hostOutage } from '../link/host.ts';

/**
 * The one problem to show: a host that is out of reach, a lost broker, a refusal, or a lost board.
 * What the table refuses reaches the page that asked twice, in the reply and in the view. Only the
 * reply can tell of a request that never got that far, so it goes first.
 */
export function problemToShow(
  { interaction, connection }: TableView,
  refusals = true,
): Phrase | undefined {
  const refusal = host.trouble.value ?? interaction.refusal?.reason;
  const outage = hostOutage.value ?? edition.brokerChoice?.brokerTrouble.value;
  if (outage) return outage;
  if (refusals && refusal) return refusal;
  return connection?.state === 'searching'
    ? (connection.problem ?? phrase('still-looking-for-board'))
    : undefined;
}
