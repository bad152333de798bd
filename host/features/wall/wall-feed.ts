import type { PageFeed } from '../../rpc/feed.ts';
import { sendTo } from '../../rpc/feed.ts';
import type { WallTable } from '../../rpc/messages.ts';
import type { PageParts } from '../../rpc/parts.ts';
import type { Visitor } from '../../rpc/visitor.ts';
import { snapshotOf } from '../../table/snapshot.ts';
import { describeTurn } from '../../words/prompts.ts';
import type { ListedTable, TableWall } from './wall.ts';

/** Every table on the broker. A page is sent them all, and then only those that change. */
export class WallFeed implements PageFeed {
  readonly #openWall: PageParts['wall'];
  readonly #visitors = new Set<Visitor>();
  #wall: TableWall | undefined;
  /** What the pages have. */
  #sent: { readonly connected: boolean; readonly tables: readonly ListedTable[] } | undefined;

  constructor({ wall }: PageParts) {
    this.#openWall = wall;
  }

  add(visitor: Visitor): void {
    if (!this.#wall) {
      this.#wall = this.#openWall?.();
      this.#wall?.changes.subscribe(() => this.#visitors.size > 0 && this.#catchUp());
    }
    this.#catchUp();
    this.#visitors.add(visitor);
    this.#sendAll([visitor]);
  }

  remove(visitor: Visitor): void {
    this.#visitors.delete(visitor);
  }

  stop(): void {
    this.#wall?.stop();
  }

  #catchUp(): void {
    if (!this.#wall) return;
    const { connected, tables } = this.#wall;
    const before = this.#sent;
    this.#sent = { connected, tables };
    const old = before?.tables ?? [];
    const samePlaces =
      before?.connected === connected &&
      old.length === tables.length &&
      tables.every(({ name, copy }, at) => old[at]?.name === name && old[at].copy === copy);
    if (!samePlaces) {
      this.#sendAll(this.#visitors);
      return;
    }
    const news = tables.filter(
      ({ state, status }, at) => old[at]?.state !== state || old[at].status !== status,
    );
    if (news.length > 0) sendTo(this.#visitors, { type: 'wall-news', tables: news.map(tileOf) });
  }

  #sendAll(visitors: Iterable<Visitor>): void {
    if (!this.#sent) return;
    const { connected, tables } = this.#sent;
    sendTo(visitors, { type: 'wall', connected, tables: tables.map(tileOf) });
  }
}

function tileOf({ state, ...listed }: ListedTable): WallTable {
  return {
    ...listed,
    // The wall shows no history, and leaving it out keeps hundreds of tables small.
    state: { ...snapshotOf(state, 'none'), moves: '', undone: '', request: null },
    prompt: describeTurn(state),
  };
}
