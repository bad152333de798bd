import { type Phrase, phrase } from '../../base/phrase.ts';
import type { TableView } from '../../rpc/table-view.ts';
import { edition } from '../edition.ts';
import { host, useOutage } from '../link/host.ts';
import { Observable, useObservable } from '../observable.ts';

const NO_TROUBLE = new Observable<Phrase | undefined>(undefined);

/**
 * The one problem to show: a host that is out of reach, a lost broker, a refusal, or a lost board.
 * What the table refuses reaches the page that asked twice, in the reply and in the view. Only the
 * reply can tell of a request that never got that far, so it goes first.
 */
export function useProblem(
  { interaction, connection }: TableView,
  refusals = true,
): Phrase | undefined {
  const refusal = useObservable(host.trouble) ?? interaction.refusal?.reason;
  const outage = useOutage();
  const lostBroker = useObservable(edition.brokerChoice?.brokerTrouble ?? NO_TROUBLE);
  if (outage ?? lostBroker) return outage ?? lostBroker;
  if (refusals && refusal) return refusal;
  return connection?.state === 'searching'
    ? (connection.problem ?? phrase('still-looking-for-board'))
    : undefined;
}
