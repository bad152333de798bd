import type { TableWall } from '../mqtt/wall.ts';
import { snapshotOf } from '../table/snapshot.ts';
import { describeTurn } from '../words/prompts.ts';
import type { PageFeed } from './feed.ts';
import { sendTo } from './feed.ts';
import type { PageParts } from './parts.ts';
import type { Visitor } from './visitor.ts';

/** Every table on the broker. */
export class WallFeed implements PageFeed {
  readonly #openWall: PageParts['wall'];
  readonly #visitors = new Set<Visitor>();
  #wall: TableWall | undefined;

  constructor({ wall }: PageParts) {
    this.#openWall = wall;
  }

  add(visitor: Visitor): void {
    this.#visitors.add(visitor);
    if (!this.#wall) {
      this.#wall = this.#openWall?.();
      this.#wall?.changes.subscribe(() => this.#send([...this.#visitors]));
    }
    this.#send([visitor]);
  }

  remove(visitor: Visitor): void {
    this.#visitors.delete(visitor);
  }

  stop(): void {
    this.#wall?.stop();
  }

  #send(visitors: readonly Visitor[]): void {
    if (!this.#wall || visitors.length === 0) return;
    const tables = this.#wall.tables.map(({ state, ...listed }) => ({
      ...listed,
      // The wall shows no history, and leaving it out keeps hundreds of tables small.
      state: { ...snapshotOf(state, 'none'), moves: '', undone: '', request: null },
      prompt: describeTurn(state),
    }));
    sendTo(visitors, { type: 'wall', connected: this.#wall.connected, tables });
  }
}
