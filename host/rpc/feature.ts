// How a feature declares what pages may ask of it, and the types that pages infer from that.
//
// A feature gives `{ requests, feeds, stop }`, and its key in session/features.ts is the first part
// of each request's name. A request needs control unless it says `forWatchers`. With `changes`,
// pages ask again by themselves; a feed pushes what changes too often for that, such as a table's
// lights.
import * as z from 'zod/mini';
import type { Source } from '../base/emitter.ts';

/** The host's half of a feature. It is made when the first page arrives. */
export interface Feature {
  readonly requests?: Readonly<Record<string, PageRequest<never, unknown>>>;
  readonly feeds?: Readonly<Record<string, Feed<unknown>>>;
  stop?(): unknown;
}

/** By name. One that this host lacks is `undefined`. */
export type Features = Readonly<Record<string, Feature | undefined>>;

interface Access {
  /** A page without control may use it too. */
  readonly forWatchers?: boolean;
}

interface RequestOptions extends Access {
  /** Fires when the reply would be different, so that pages ask again. */
  readonly changes?: Source<unknown>;
}

export interface PageRequest<Fields, Reply> extends RequestOptions {
  readonly schema: z.ZodMiniType;
  readonly handle: (fields: Fields, asker: Asker) => Reply;
}

/** The page that has made a request. */
export interface Asker {
  /** A page has one slow request at a time. This aborts its last, and gives the signal for this one. */
  beginWork(): AbortSignal;
  /** From 0 to 1. */
  progress(share: number): void;
}

/** Whatever `handle` throws is the page's reason for a refusal. */
export function request<Shape extends z.core.$ZodShape, Reply>(
  shape: Shape,
  handle: (fields: z.output<z.ZodMiniObject<Shape>>, asker: Asker) => Reply,
  options?: RequestOptions,
): PageRequest<z.output<z.ZodMiniObject<Shape>>, Reply> {
  return { ...options, schema: z.object(shape), handle };
}

/** News that is pushed to the pages that follow it. With no followers, it does no work. */
export interface Feed<News> extends Access {
  /** Gives the way to stop sending. `lost` says that the page's channel closed, so it may be back. */
  follow(send: (news: News) => void): (lost: boolean) => void;
}

type Members<F, Kind extends keyof Feature> =
  NonNullable<F> extends Record<Kind, infer M> ? M : object;

type Entries<All extends Features, Kind extends keyof Feature> = {
  [F in keyof All & string]: {
    [N in keyof Members<All[F], Kind> & string]: [`${F}.${N}`, Members<All[F], Kind>[N]];
  }[keyof Members<All[F], Kind> & string];
}[keyof All & string];

/** Each request's fields and reply, under `feature.name`. */
export type RequestsOf<All extends Features> = {
  [E in Entries<All, 'requests'> as E[0]]: E[1] extends PageRequest<infer Fields, infer Reply>
    ? { fields: Fields; reply: Awaited<Reply> }
    : never;
};

/** Each feed's news, under `feature.name`. */
export type FeedsOf<All extends Features> = {
  [E in Entries<All, 'feeds'> as E[0]]: E[1] extends Feed<infer News> ? News : never;
};
