import { Alarm, type Cancel, type Clock } from '../base/clock.ts';
import type { Source } from '../base/emitter.ts';
import type { Color } from '../board/board.ts';
import type { Feed } from './feature.ts';

/** The board's own light goes first, and changes that come together are sent as one. */
const VIEW_DELAY_MS = 2;
const LIGHTS_MS = 33;

/** `pixels` are the LEDs' linear colours, hollow by hollow. In the simulator, as decoded from the data pin. */
export type TableNews<Shown> = { readonly shown: Shown } | { readonly pixels: readonly Color[] };

export interface Clocks {
  readonly clock: Clock;
  readonly lightsClock: Clock;
}

interface FedTable<Shown> {
  shown(): Shown;
  pixels(): readonly Color[];
  /** Each fires when `shown` may be different. */
  readonly changes: readonly Source<unknown>[];
}

/** Keeps pages up to date with one table and its lights. */
export class TableFeed<Shown> implements Feed<TableNews<Shown>> {
  readonly #table: FedTable<Shown>;
  readonly #followers = new Set<(news: TableNews<Shown>) => void>();
  readonly #view: Alarm;
  readonly #lights: Alarm;
  #subscriptions: Cancel[] = [];
  #lastLights = '';

  constructor(table: FedTable<Shown>, { clock, lightsClock }: Clocks) {
    this.#table = table;
    this.#view = new Alarm(clock);
    this.#lights = new Alarm(lightsClock);
  }

  get isFollowed(): boolean {
    return this.#followers.size > 0;
  }

  follow(send: (news: TableNews<Shown>) => void): () => void {
    if (!this.isFollowed)
      this.#subscriptions = this.#table.changes.map((each) =>
        each.subscribe(() => this.#refresh()),
      );
    send({ shown: this.#table.shown() });
    this.#followers.add(send);
    this.#lastLights = '';
    this.#sendLights();
    return () => {
      this.#followers.delete(send);
      if (this.isFollowed) return;
      for (const cancel of this.#subscriptions) cancel();
      this.#view.clear();
      this.#lights.clear();
    };
  }

  #refresh(): void {
    if (!this.#view.pending)
      this.#view.set(VIEW_DELAY_MS, () => this.#sendAll({ shown: this.#table.shown() }));
  }

  #sendLights(): void {
    this.#lights.set(LIGHTS_MS, () => this.#sendLights());
    const pixels = this.#table.pixels();
    const lights = `[${pixels}]`;
    if (lights !== this.#lastLights) this.#sendAll({ pixels });
    this.#lastLights = lights;
  }

  #sendAll(news: TableNews<Shown>): void {
    for (const send of this.#followers) send(news);
  }
}
