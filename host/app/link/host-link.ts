import type { Cancel, Clock } from '../../base/clock.ts';
import { Alarm } from '../../base/clock.ts';
import { Failure, reasonOf } from '../../base/errors.ts';
import type { Phrase } from '../../base/phrase.ts';
import { phrase } from '../../base/phrase.ts';
import { Signal } from '../../base/signal.ts';
import type { Channel } from '../../rpc/channel.ts';
import type {
  Abilities,
  Feed,
  HostMessage,
  LessonView,
  Requests,
  RequestType,
  TableView,
} from '../../rpc/messages.ts';
import type { Moment } from '../../table/table.ts';
import { Observable } from '../observable.ts';

/** `offset` turns this page's `performance.now()` into the host's time. */
export type LiveView = TableView & { readonly offset: number };

export interface LiveLesson extends LessonView {
  readonly view: LiveView;
}

const TROUBLE_MS = 8000;

/** Opens a channel to the host and hands it over. It may hand over another when that one closes. */
export type ChannelOpener = (opened: (channel: Channel) => void) => void;

interface Asker {
  resolve(value: never): void;
  reject(error: Failure): void;
  progress?(share: number): void;
}

/** The page's line to its host, wherever that runs. It sends nothing late. */
export class HostLink {
  readonly view = new Observable<LiveView | undefined>(undefined);
  readonly abilities = new Observable<Abilities | undefined>(undefined);
  readonly lights = new Observable<readonly number[]>([]);
  readonly online = new Observable(false);
  /** Why the host has no table to show, while that is so. */
  readonly waiting = new Observable<Phrase | undefined>(undefined);
  /** Only while the lesson's feed is followed. `null` says that none is running. */
  readonly lesson = new Observable<LiveLesson | null>(null);
  readonly lessonLights = new Observable<readonly number[]>([]);
  /** Why the last thing that was tried with `tell` did not work, for as long as that may be so. */
  readonly trouble = new Observable<Phrase | undefined>(undefined);
  readonly messages = new Signal<HostMessage>();
  readonly #clock: Clock;
  readonly #fading: Alarm;
  readonly #askers = new Map<number, Asker>();
  readonly #feeds = new Set<Feed>();
  #channel: Channel | undefined;
  #lastId = 0;

  constructor(open: ChannelOpener, clock: Clock) {
    this.#clock = clock;
    this.#fading = new Alarm(clock);
    open((channel) => {
      this.#channel = channel;
      channel.received.subscribe((text) => this.#receive(JSON.parse(text)));
      channel.closed.subscribe(() => this.#lose());
    });
  }

  /** Rejects with a `Failure`. */
  ask<T extends RequestType>(
    type: T,
    fields: Requests[T][0],
    progress?: (share: number) => void,
  ): Promise<Requests[T][1]> {
    return new Promise((resolve, reject) => {
      if (!this.#channel) throw new Failure(phrase('host-out-of-reach'));
      const id = ++this.#lastId;
      this.#askers.set(id, { resolve, reject, progress });
      this.#channel.send(JSON.stringify({ ...fields, id, type }));
    });
  }

  /** As `ask`, for when only success matters. A refusal becomes the page's `trouble`. */
  async tell<T extends RequestType>(type: T, fields: Requests[T][0]): Promise<boolean> {
    this.trouble.set(undefined);
    try {
      await this.ask(type, fields);
      return true;
    } catch (error) {
      this.trouble.set(reasonOf(error));
      this.#fading.set(TROUBLE_MS, () => this.trouble.set(undefined));
      return false;
    }
  }

  /** Has a feed sent to `messages`, across reconnections, until it is cancelled. */
  follow(feed: Feed): Cancel {
    const set = (on: boolean): void => {
      this.#feeds[on ? 'add' : 'delete'](feed);
      this.ask('follow', { feed, on }).catch(() => {});
    };
    set(true);
    return () => set(false);
  }

  #live(view: TableView): LiveView {
    return { ...view, offset: view.now - this.#clock.now() };
  }

  #lose(): void {
    this.#channel = undefined;
    this.online.set(false);
    for (const { reject } of this.#askers.values()) reject(new Failure(phrase('host-went-away')));
    this.#askers.clear();
  }

  #receive(message: HostMessage): void {
    switch (message.type) {
      case 'abilities':
        this.abilities.set(message.abilities);
        this.online.set(true);
        this.trouble.set(undefined);
        for (const feed of this.#feeds) this.follow(feed);
        break;
      case 'waiting':
        this.waiting.set(message.why);
        break;
      case 'view': {
        const { view } = message;
        if (this.waiting.value) this.waiting.set(undefined);
        if (circumstancesOf(view) !== circumstancesOf(this.view.value)) this.trouble.set(undefined);
        this.view.set(this.#live(view));
        break;
      }
      case 'lesson':
        this.lesson.set(
          message.lesson && { ...message.lesson, view: this.#live(message.lesson.view) },
        );
        break;
      case 'lesson-lights':
        this.lessonLights.set(message.pixels);
        break;
      case 'lights':
        this.lights.set(message.pixels);
        break;
      case 'progress':
        this.#askers.get(message.id)?.progress?.(message.share);
        break;
      case 'reply': {
        const asker = this.#askers.get(message.id);
        this.#askers.delete(message.id);
        if (message.ok) asker?.resolve(message.value as never);
        else asker?.reject(new Failure(message.reason));
        break;
      }
    }
    this.messages.emit(message);
  }
}

/** All that a refusal may have rested on. */
function circumstancesOf(view: TableView | undefined): string {
  const { game, revision, away, board } = view?.state ?? {};
  return [game, revision, away, board].join(' ');
}

export function momentOf({ state }: TableView): Moment {
  return { id: state.game, revision: state.revision };
}
