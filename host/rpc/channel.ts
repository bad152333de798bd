import type { Source } from '../base/emitter.ts';
import type { MessageLine } from './connect.ts';

/** Enough for the record of any game that people play. */
export const MAX_REQUEST_BYTES = 100_000;

/** A line of text between a page and its host. */
export interface Channel extends MessageLine<string> {
  readonly closed: Source<void>;
  close(): void;
}

/** What a WebSocket carries besides the channel's text. The host sends a page's role first, and answers each ping. */
export const SOCKET_WORDS = { control: 'control', watch: 'watch', ping: 'ping' } as const;

/** Carries calls as JSON. It hangs up on an end that sends anything else. */
export function jsonLine(channel: Channel): MessageLine<object> {
  return {
    received: {
      subscribe: (listener) =>
        channel.received.subscribe((text) => {
          const message = parseMessage(text);
          if (message) listener(message);
          else channel.close();
        }),
    },
    closed: channel.closed,
    send: (message) => channel.send(JSON.stringify(message)),
  };
}

/** birpc trusts a message's id and method to be strings, and the method not to be one of `Object`'s. */
function parseMessage(text: string): object | undefined {
  try {
    const message = JSON.parse(text);
    const { i: id = '', m: method = '' } = message;
    const isSound = typeof id === 'string' && typeof method === 'string' && !(method in {});
    return isSound ? message : undefined;
  } catch {
    return undefined;
  }
}
