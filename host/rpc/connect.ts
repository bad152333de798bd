// Calls between a page, its workers and its host.
import { type BirpcReturn, createBirpc } from 'birpc';
import type { Source } from '../base/emitter.ts';
import { Failure, reasonOf } from '../base/errors.ts';
import { type Phrase, phrase } from '../base/phrase.ts';

/** One end of a two-way line, whose messages arrive whole and in order, or not at all. */
export interface MessageLine<Message> {
  readonly received: Source<Message>;
  /** Fires once, whichever end or fault closed it. */
  readonly closed?: Source<void>;
  /** Never throws. After the line has closed, it does nothing. */
  send(message: Message): void;
}

/** The other end's functions. Each gives a promise, and has an `asEvent` that waits for no reply. */
export type Remote<Functions extends object> = BirpcReturn<Functions, object>;

/**
 * Offers `local` to the other end, and gives what that end offers. Whatever a function throws
 * reaches its caller as a `Failure`, and so does the closing of the line. `report` is told of any
 * other error, which is a bug, and which birpc would drop where the caller waits for no reply.
 */
export function connect<Functions extends object>(
  line: MessageLine<object>,
  local: object,
  report?: (error: unknown) => void,
): Remote<Functions> {
  const remote = createBirpc<Functions, object>(local, {
    // birpc rejects for a message that it cannot take in, which would end a Node host.
    on: (listener: (message: object) => Promise<void> | void) =>
      line.received.subscribe((message) => listener(message)?.catch((error) => report?.(error))),
    post: (message) => line.send(message),
    // `e` is birpc's field for what was thrown.
    serialize: (message: { e?: unknown }) =>
      message.e ? { ...message, e: reasonOf(message.e) } : message,
    deserialize: (message: { e?: Phrase }) =>
      message.e ? { ...message, e: new Failure(message.e) } : message,
    resolver: (_, call) =>
      call &&
      (async (...args: unknown[]) => {
        try {
          return await call(...args);
        } catch (error) {
          if (!(error instanceof Failure)) report?.(error);
          throw error;
        }
      }),
    timeout: -1,
  });
  line.closed?.subscribe(() => remote.$close(new Failure(phrase('host-went-away'))));
  return remote;
}
