import type { HostMessage } from './messages.ts';
import type { Visitor } from './visitor.ts';

/** Something that is pushed to the pages that have asked for it. With none, it does no work. */
export interface PageFeed {
  add(visitor: Visitor): void;
  /** `gone` says that the page's channel closed, and not that the page asked for no more. */
  remove(visitor: Visitor, gone: boolean): void;
  stop(): void;
}

export function sendTo(visitors: Iterable<Visitor>, message: HostMessage): void {
  const text = JSON.stringify(message);
  for (const visitor of visitors) visitor.channel.send(text);
}
