import type { Cancel } from '../base/clock.ts';
import { Failure, reasonOf } from '../base/errors.ts';
import { type Phrase, phrase } from '../base/phrase.ts';
import type { LiveState } from '../table/live-state.ts';
import type { Channel } from './channel.ts';
import type { Feature, Features } from './feature.ts';
import { type Directory, Visitor } from './visitor.ts';

/** What a session has for pages. */
interface Offer {
  readonly hosted: boolean;
  state(): LiveState;
  /** Called when the first page needs them. A start does not wait for their code to load. */
  features(): Promise<Features>;
}

interface Loaded extends Directory {
  readonly features: readonly (readonly [string, Feature])[];
}

/** The host's side of every open page. Until a session offers its features, pages wait and are told why. */
export class PageHost {
  /** Pages without control then wait for good, and are shown nothing. */
  readonly runsClass: boolean;
  readonly #hosted: boolean;
  readonly #visitors = new Set<Visitor>();
  readonly #subscriptions: Cancel[] = [];
  #why: Phrase;
  #offer: Offer | undefined;
  #loaded: Promise<Loaded> | undefined;

  /** `hosted`: the table, when it comes, will be decided here. */
  constructor({ hosted = false, runsClass = false } = {}) {
    this.runsClass = runsClass;
    this.#hosted = hosted;
    this.#why = phrase(runsClass ? 'teachers-page' : 'looking-for-host');
  }

  get open(): number {
    return this.#visitors.size;
  }

  get state(): LiveState | undefined {
    return this.#offer?.state();
  }

  /** Serves a page until its channel closes. Without `control`, it can only watch. */
  welcome(channel: Channel, control: boolean): void {
    const visitor = new Visitor(channel, control, () => this.#loadFor(control));
    this.#visitors.add(visitor);
    channel.closed.subscribe(() => this.#visitors.delete(visitor));
    void this.#greet(visitor);
  }

  /** Says why there is no table. */
  explain(why: Phrase): void {
    this.#why = why;
    if (!this.#offer) for (const visitor of this.#visitors) visitor.tell('wait', why);
  }

  offer(offer: Offer): void {
    this.#offer = offer;
    for (const visitor of this.#visitors) void this.#greet(visitor);
  }

  async stop(): Promise<void> {
    const loaded = this.#loaded;
    this.#offer = undefined;
    this.#loaded = undefined;
    for (const visitor of this.#visitors) visitor.close();
    for (const [, feature] of (await loaded)?.features ?? []) await feature.stop?.();
    for (const cancel of this.#subscriptions) cancel();
  }

  async #greet(visitor: Visitor): Promise<void> {
    const { control } = visitor;
    const able = {
      control,
      runsClass: this.runsClass,
      hosted: this.#offer?.hosted ?? this.#hosted,
    };
    try {
      const { features } = await this.#loadFor(control);
      const usable = features.filter(([, feature]) => control || isForWatchers(feature));
      visitor.tell('greet', { ...able, features: usable.map(([name]) => name) });
    } catch (error) {
      visitor.tell('greet', { ...able, features: [] });
      visitor.tell('wait', reasonOf(error));
    }
  }

  #loadFor(control: boolean): Promise<Loaded> {
    if (!this.#offer || (this.runsClass && !control)) throw new Failure(this.#why);
    this.#loaded ??= this.#offer.features().then((features) => this.#index(features));
    return this.#loaded;
  }

  #index(offered: Features): Loaded {
    const features = Object.entries(offered).flatMap(([name, feature]) =>
      feature ? [[name, feature] as const] : [],
    );
    const byFullName = <T>(
      of: (feature: Feature) => Record<string, T> | undefined,
    ): Map<string, T> =>
      new Map(
        features.flatMap(([prefix, feature]) =>
          Object.entries(of(feature) ?? {}).map(([name, each]) => [`${prefix}.${name}`, each]),
        ),
      );
    const requests = byFullName((feature) => feature.requests);
    for (const [name, { changes }] of requests) {
      const announce = (): void => {
        for (const visitor of this.#visitors) visitor.tell('changed', name);
      };
      if (changes) this.#subscriptions.push(changes.subscribe(announce));
    }
    return { features, requests, feeds: byFullName((feature) => feature.feeds) };
  }
}

function isForWatchers({ requests = {}, feeds = {} }: Feature): boolean {
  return [...Object.values(requests), ...Object.values(feeds)].some((each) => each.forWatchers);
}
