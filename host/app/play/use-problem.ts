import type { Phrase } from '../../base/phrase.ts';
import { phrase } from '../../base/phrase.ts';
import type { TableView } from '../../web/messages.ts';
import { useHost } from '../link/context.ts';
import { useOutage } from '../link/use-outage.ts';
import { useObservable } from '../observable.ts';

/**
 * The one problem to show: a host that is out of reach, a refusal, or a lost board. What the table
 * refuses reaches the page that asked twice, in the reply and in the view. Only the reply can tell of
 * a request that never got that far, so it goes first.
 */
export function useProblem(
  { interaction, connection }: TableView,
  refusals = true,
): Phrase | undefined {
  const host = useHost();
  const refusal = useObservable(host.trouble) ?? interaction.refusal?.reason;
  const outage = useOutage();
  if (outage) return outage;
  if (refusals && refusal) return refusal;
  return connection?.state === 'searching'
    ? (connection.problem ?? phrase('still-looking-for-board'))
    : undefined;
}
