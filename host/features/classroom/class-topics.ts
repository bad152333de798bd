// What a class adds to the topics of each table. Only the teacher's process can publish on these.

/** Retained: what holds for every table. */
export const ORDERS_TOPIC = 'sowlight-class/orders';

/** Where a table hears that one of its results is safe. */
export function receiptTopicOf(table: string): string {
  return `sowlight-class/receipts/${table}`;
}
