import { Failure } from '../base/errors.ts';
import { phrase } from '../base/phrase.ts';
import { type Channel, jsonLine } from './channel.ts';
import { connect, type Remote } from './connect.ts';
import type { Feed, PageRequest } from './feature.ts';
import type { HostCalls, PageCalls } from './protocol.ts';

/** Every feature's requests and feeds, by their full names. */
export interface Directory {
  readonly requests: ReadonlyMap<string, PageRequest<never, unknown>>;
  readonly feeds: ReadonlyMap<string, Feed<unknown>>;
}

/** One open page. Its calls are checked here, and then go to their features. */
export class Visitor {
  /** False for a page that may only watch. */
  readonly control: boolean;
  readonly #channel: Channel;
  readonly #page: Remote<PageCalls>;
  readonly #followed = new Map<string, (lost: boolean) => void>();
  #work = new AbortController();

  /** `directory` rejects with the reason while there is nothing for this page. */
  constructor(channel: Channel, control: boolean, directory: () => Promise<Directory>) {
    this.control = control;
    this.#channel = channel;
    this.#page = connect<PageCalls>(jsonLine(channel), {
      ask: async (name, fields) => this.#answer(await directory(), name, fields),
      follow: async (name, on) => this.#follow(await directory(), name, on),
    } satisfies HostCalls);
    channel.closed.subscribe(() => this.#leave());
  }

  tell<Call extends keyof PageCalls>(call: Call, ...args: Parameters<PageCalls[Call]>): void {
    if (!this.#page.$closed) void this.#page.$callRaw({ method: call, args, event: true });
  }

  close(): void {
    this.#leave();
    this.#channel.close();
  }

  #answer({ requests }: Directory, name: string, fields: unknown): unknown {
    const { schema, handle } = this.#allowed(requests.get(name));
    const parsed = schema.safeParse(fields);
    if (!parsed.success) throw new Failure(phrase('bad-request'));
    return handle(parsed.data as never, {
      beginWork: () => {
        this.#work.abort();
        this.#work = new AbortController();
        return this.#work.signal;
      },
      progress: (share) => this.tell('news', name, share),
    });
  }

  #follow({ feeds }: Directory, name: string, on: boolean): void {
    const feed = this.#allowed(feeds.get(name));
    if (!on) {
      this.#followed.get(name)?.(false);
      this.#followed.delete(name);
    } else if (!this.#followed.has(name)) {
      const unfollow = feed.follow((news) => this.tell('news', name, news));
      this.#followed.set(name, unfollow);
    }
  }

  #allowed<T extends { readonly forWatchers?: boolean }>(wanted: T | undefined): T {
    // A page that closed while its call waited would never leave the feed that it asked for.
    if (this.#page.$closed) throw new Failure(phrase('host-went-away'));
    if (!this.control && !wanted?.forWatchers) throw new Failure(phrase('page-only-watches'));
    if (!wanted) throw new Failure(phrase('bad-request'));
    return wanted;
  }

  #leave(): void {
    this.#work.abort();
    for (const unfollow of this.#followed.values()) unfollow(true);
    this.#followed.clear();
  }
}
