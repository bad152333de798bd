export const MAX_PAYLOAD_BYTES = 16_384;

export type Leaf = 'state' | 'availability' | 'event' | 'command' | 'reply' | 'namesake';

/** `table` is a checked name, or `+` for every table. */
export function topicOf(table: string, leaf: Leaf): string {
  return `sowlight/${table}/${leaf}`;
}

export function tableOf(topic: string): string {
  return topic.split('/')[1] ?? '';
}
