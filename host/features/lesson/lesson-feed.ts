import type { Cancel, Clock } from '../../base/clock.ts';
import { Alarm } from '../../base/clock.ts';
import { Broadcast } from '../../rpc/broadcast.ts';
import type { PageFeed } from '../../rpc/feed.ts';
import type { HostMessage } from '../../rpc/messages.ts';
import type { PageParts } from '../../rpc/parts.ts';
import { tableView } from '../../rpc/table-view.ts';
import type { Visitor } from '../../rpc/visitor.ts';
import type { Course } from './course.ts';

/** Long enough for a reload, or for a phone to find its network again. */
const RETURN_MS = 15_000;

/** The lesson, for the pages that are on Learn. It ends when the last of them has left. */
export class LessonFeed implements PageFeed {
  readonly #course: Course;
  readonly #broadcast: Broadcast;
  readonly #deserted: Alarm;
  readonly #subscriptions: Cancel[];

  constructor(parts: PageParts, clock: Clock, lightsClock: Clock) {
    const { course, boardInfo } = parts;
    const view = (): HostMessage => {
      const { area, progress } = course;
      return {
        type: 'lesson',
        lesson:
          area && progress ? { progress, view: tableView(area.controls, parts, undefined) } : null,
      };
    };
    this.#course = course;
    this.#broadcast = new Broadcast(
      { view, lights: () => ({ type: 'lesson-lights', pixels: course.area?.pixels() ?? [] }) },
      clock,
      lightsClock,
    );
    this.#deserted = new Alarm(clock);
    this.#subscriptions = [course, boardInfo].map(({ changes }) =>
      changes.subscribe(() => this.#broadcast.refresh()),
    );
  }

  add(visitor: Visitor): void {
    this.#deserted.clear();
    this.#broadcast.add(visitor);
  }

  remove(visitor: Visitor, gone: boolean): void {
    if (!this.#broadcast.visitors.has(visitor)) return;
    this.#broadcast.remove(visitor);
    if (this.#broadcast.visitors.size > 0) return;
    if (gone) this.#deserted.set(RETURN_MS, () => this.#course.end());
    else this.#course.end();
  }

  stop(): void {
    for (const cancel of this.#subscriptions) cancel();
    this.#deserted.clear();
    this.#broadcast.stop();
  }
}
