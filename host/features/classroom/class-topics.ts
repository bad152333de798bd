// What a class adds to the topics of each table. Only the teacher's process can publish on these.

/** Retained: what holds for every table. */
export const ORDERS_TOPIC = 'sowlight-class/orders';
/** Retained: the names that pupils pick from. */
export const PUPILS_TOPIC = 'sowlight-class/pupils';

/** Retained: one game of the tournament's present round. */
export function pairingTopicOf(id: string): string {
  return `sowlight-class/pairings/${id}`;
}

/** Where a table hears that one of its results is safe. */
export function receiptTopicOf(table: string): string {
  return `sowlight-class/receipts/${table}`;
}
