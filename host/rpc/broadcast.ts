import type { Clock } from '../base/clock.ts';
import { Alarm } from '../base/clock.ts';
import type { PageFeed } from './feed.ts';
import { sendTo } from './feed.ts';
import type { HostMessage } from './messages.ts';
import type { Visitor } from './visitor.ts';

/** The board's own light goes first, and changes that come together are sent as one. */
const VIEW_DELAY_MS = 2;
const LIGHTS_MS = 33;

/** One table, as the messages that show it. */
interface Subject {
  view(): HostMessage;
  lights(): HostMessage;
}

/** Keeps pages up to date with one table and its lights. */
export class Broadcast implements PageFeed {
  readonly #subject: Subject;
  readonly #visitors = new Set<Visitor>();
  readonly #view: Alarm;
  readonly #lights: Alarm;
  #lastLights = '';

  constructor(subject: Subject, clock: Clock, lightsClock: Clock) {
    this.#subject = subject;
    this.#view = new Alarm(clock);
    this.#lights = new Alarm(lightsClock);
  }

  get visitors(): ReadonlySet<Visitor> {
    return this.#visitors;
  }

  add(visitor: Visitor): void {
    visitor.send(this.#subject.view());
    this.#visitors.add(visitor);
    this.#lastLights = '';
    this.#sendLights();
  }

  remove(visitor: Visitor): void {
    this.#visitors.delete(visitor);
  }

  /** The view is out of date. */
  refresh(): void {
    if (this.#visitors.size === 0 || this.#view.pending) return;
    this.#view.set(VIEW_DELAY_MS, () => sendTo(this.#visitors, this.#subject.view()));
  }

  stop(): void {
    this.#view.clear();
    this.#lights.clear();
    this.#visitors.clear();
  }

  #sendLights(): void {
    if (this.#visitors.size === 0) return;
    this.#lights.set(LIGHTS_MS, () => this.#sendLights());
    const lights = JSON.stringify(this.#subject.lights());
    if (lights !== this.#lastLights) for (const { channel } of this.#visitors) channel.send(lights);
    this.#lastLights = lights;
  }
}
