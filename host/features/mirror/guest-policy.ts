import type { BrokerPolicy } from '../../context/broker-policy.ts';
import { type SealKeys, sealedBy } from '../../mqtt/seal.ts';
import { topicOf } from '../../mqtt/topics.ts';

/** A guest needs three, and its wall four more. */
const MAX_SUBSCRIPTIONS = 20;

/**
 * For clients that reach a table's embedded broker through a proxy, and so may be anyone. They can
 * read tables and send this one a guest's commands. With `control` the table obeys unsealed commands
 * too, but that is meant for those who reach the broker's own port, so these are dropped.
 */
export function guestPolicy(table: string, keys: SealKeys, control: boolean): BrokerPolicy {
  return async () => ({
    maxSubscriptions: MAX_SUBSCRIPTIONS,
    maySubscribe: (filter) => filter.startsWith('sowlight/'),
    mayPublish: (topic, retain, payload) =>
      !retain &&
      topic === topicOf(table, 'command') &&
      (!control || sealedBy(topic, payload, keys) !== undefined),
  });
}
