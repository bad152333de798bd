import type { Cancel, Clock } from '../../base/clock.ts';
import { Alarm } from '../../base/clock.ts';
import type { Traffic } from '../../board/serial/wire.ts';
import type { PageFeed } from '../../rpc/feed.ts';
import { sendTo } from '../../rpc/feed.ts';
import type { PageParts } from '../../rpc/parts.ts';
import type { Visitor } from '../../rpc/visitor.ts';

const EVERY_MS = 200;
const MAX_LINES_AT_ONCE = 100;

/** The serial lines, and the link's health. */
export class WorkbenchFeed implements PageFeed {
  readonly #parts: PageParts;
  readonly #visitors = new Set<Visitor>();
  readonly #alarm: Alarm;
  readonly #lines: Traffic[] = [];
  readonly #unsubscribe: Cancel | undefined;

  constructor(parts: PageParts, clock: Clock) {
    this.#parts = parts;
    this.#alarm = new Alarm(clock);
    this.#unsubscribe = parts.link?.traffic.subscribe((line) => {
      if (this.#alarm.pending && this.#lines.length < MAX_LINES_AT_ONCE) this.#lines.push(line);
    });
  }

  add(visitor: Visitor): void {
    this.#visitors.add(visitor);
    this.#send();
  }

  remove(visitor: Visitor): void {
    this.#visitors.delete(visitor);
  }

  stop(): void {
    this.#unsubscribe?.();
    this.#alarm.clear();
  }

  #send(): void {
    const { link, emulated } = this.#parts;
    const lines = this.#lines.splice(0);
    if (!link || this.#visitors.size === 0) return;
    this.#alarm.set(EVERY_MS, () => this.#send());
    sendTo(this.#visitors, {
      type: 'workbench',
      lines,
      health: link.health,
      plugged: emulated?.plugged ?? null,
    });
  }
}
