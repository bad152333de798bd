import type { Clock } from '../base/clock.ts';
import { Failure, reasonOf } from '../base/errors.ts';
import { phrase } from '../base/phrase.ts';
import type { LiveState } from '../table/live-state.ts';
import { liveState } from '../table/live-state.ts';
import { carryOut } from './actions.ts';
import { Broadcast } from './broadcast.ts';
import type { Channel } from './channel.ts';
import type { PageRequest } from './messages.ts';
import type { PageParts } from './parts.ts';

import { Visitor } from './visitor.ts';

/** The host's side of every open page, over whatever channel each came by. */
export class PageHost {
  readonly #parts: PageParts;
  readonly #broadcast: Broadcast;

  constructor(parts: PageParts, clock: Clock) {
    this.#parts = parts;
    this.#broadcast = new Broadcast(parts, clock);
  }

  get open(): number {
    return this.#broadcast.visitors.size;
  }

  get state(): LiveState {
    const { table, boardInfo } = this.#parts;
    return liveState(table.state, boardInfo.status);
  }

  /** Serves a page until its channel closes. Without `control`, it can only watch. */
  welcome(channel: Channel, control: boolean): void {
    const visitor = new Visitor(channel, control);
    // The checks are slow to load, and a host that no page visits does without them.
    const checks = import('./requests.ts');
    channel.received.subscribe(async (text) =>
      this.#reply(visitor, (await checks).parseRequest(text)),
    );
    channel.closed.subscribe(() => this.#broadcast.remove(visitor));
    this.#broadcast.add(visitor);
  }

  stop(): void {
    this.#broadcast.stop();
  }

  /** A number is the id of a request that was not understood. */
  async #reply(visitor: Visitor, request: PageRequest | number): Promise<void> {
    const id = typeof request === 'number' ? request : request.id;
    try {
      if (typeof request === 'number') throw new Failure(phrase('bad-request'));
      visitor.send({ type: 'reply', id, ok: true, value: await this.#answer(visitor, request) });
    } catch (error) {
      visitor.send({ type: 'reply', id, ok: false, reason: reasonOf(error) });
    }
  }

  #answer(visitor: Visitor, request: PageRequest): unknown {
    if (request.type === 'ping') return undefined;
    const watching = request.type === 'follow' && request.feed === 'wall';
    if (!visitor.control && !watching) throw new Failure(phrase('page-only-watches'));
    if (request.type === 'follow') return this.#broadcast.follow(visitor, request.feed, request.on);
    return carryOut(this.#parts, visitor, request);
  }
}
