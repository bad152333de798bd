import type { Cancel } from '../base/clock.ts';
import type { Phrase } from '../base/phrase.ts';
import { phrase } from '../base/phrase.ts';
import type { LiveState } from '../table/live-state.ts';
import type { Channel } from './channel.ts';
import type { PageHost } from './page-host.ts';
import { Visitor } from './visitor.ts';

/** Where pages wait while there is no table yet, and are told why. It then passes them all on. */
export class Lobby {
  /** Pages without control then wait for good, and are shown nothing. */
  readonly runsClass: boolean;
  readonly #waiting = new Map<Visitor, Cancel>();
  #why = phrase('looking-for-host');
  #pages: PageHost | undefined;

  readonly #hosted: boolean;

  /** `hosted`: the table, when it comes, will be decided here. */
  constructor({ hosted = false, runsClass = false } = {}) {
    this.runsClass = runsClass;
    if (runsClass) this.#why = phrase('teachers-page');
    this.#hosted = hosted;
  }

  get open(): number {
    return (this.#pages?.open ?? 0) + this.#waiting.size;
  }

  get state(): LiveState | undefined {
    return this.#pages?.state;
  }

  welcome(channel: Channel, control: boolean): void {
    if (this.#pages && (control || !this.runsClass)) {
      this.#pages.welcome(channel, control);
      return;
    }
    const visitor = new Visitor(channel, control);
    const tell = (): void => visitor.send({ type: 'waiting', why: this.#why });
    // Any answer tells a page that its ping has arrived.
    this.#waiting.set(visitor, channel.received.subscribe(tell));
    channel.closed.subscribe(() => this.#waiting.delete(visitor));
    const abilities = { control, hosted: this.#hosted, board: 'none', classroom: false } as const;
    visitor.send({
      type: 'abilities',
      abilities: { ...abilities, ...(this.runsClass && { runsClass: true }) },
    });
    tell();
  }

  explain(why: Phrase): void {
    this.#why = why;
    for (const visitor of this.#waiting.keys()) visitor.send({ type: 'waiting', why });
  }

  admitTo(pages: PageHost): void {
    this.#pages = pages;
    const waiting = [...this.#waiting];
    this.#waiting.clear();
    for (const [{ channel, control }, stopListening] of waiting) {
      stopListening();
      this.welcome(channel, control);
    }
  }

  stop(): void {
    for (const { channel } of this.#waiting.keys()) channel.close();
  }
}
