import type { Cancel, Clock } from '../base/clock.ts';
import { Failure, reasonOf } from '../base/errors.ts';
import { phrase } from '../base/phrase.ts';
import { LessonFeed } from '../features/lesson/lesson-feed.ts';
import { WorkbenchFeed } from '../features/simulator/workbench-feed.ts';
import { WallFeed } from '../features/wall/wall-feed.ts';
import type { LiveState } from '../table/live-state.ts';
import { liveState } from '../table/live-state.ts';
import type { Update } from '../table/table.ts';
import { describeBeginning, describeUpdate } from '../words/narration.ts';
import { carryOut } from './actions.ts';
import { Broadcast } from './broadcast.ts';
import type { Channel } from './channel.ts';
import type { PageFeed } from './feed.ts';
import { sendTo } from './feed.ts';
import type { Abilities, Changeable, Feed, PageRequest } from './messages.ts';
import type { PageParts } from './parts.ts';
import { tableView } from './table-view.ts';
import { Visitor } from './visitor.ts';

/** The host's side of every open page, over whatever channel each came by. */
export class PageHost {
  readonly #parts: PageParts;
  readonly #broadcast: Broadcast;
  readonly #subscriptions: Cancel[];
  readonly #feeds: Record<Feed, PageFeed>;

  constructor(parts: PageParts, clock: Clock, lightsClock: Clock) {
    this.#parts = parts;
    const { table, controls, boardInfo, pixels, pupil, teaching } = parts;
    let news = describeBeginning(table.state);
    let told: Update | undefined;
    this.#broadcast = new Broadcast(
      {
        view: () => ({ type: 'view', view: tableView(controls, parts, news) }),
        lights: () => ({ type: 'lights', pixels: pixels() }),
      },
      clock,
      lightsClock,
    );
    const refresh = (): void => this.#broadcast.refresh();
    const announce = (what: Changeable): void =>
      sendTo(this.#broadcast.visitors, { type: 'changed', what });
    this.#subscriptions = [
      table.updates.subscribe((update) => {
        const latest = describeUpdate(update);
        if (latest) [told, news] = [update, latest];
        // A player may have been renamed since.
        else if (told?.state.id === update.state.id)
          news = describeUpdate({
            ...told,
            state: { ...told.state, startSeats: update.state.startSeats },
          });
      }),
      controls.changes.subscribe(refresh),
      boardInfo.changes.subscribe(refresh),
      parts.ruleSets.changes.subscribe(() => announce('rule-sets')),
      parts.inventions.changes.subscribe(() => announce('invention')),
      parts.games.changes.subscribe(() => announce('games')),
      parts.invites?.changes.subscribe(() => announce('invites')),
      pupil?.connections.subscribe(refresh),
      teaching?.teacher.changes.subscribe(() => announce('orders')),
      teaching?.teacher.book.changes.subscribe(() => announce('results')),
    ].filter((cancel) => cancel !== undefined);
    this.#feeds = {
      workbench: new WorkbenchFeed(parts, clock),
      wall: new WallFeed(parts),
      lesson: new LessonFeed(parts, clock, lightsClock),
    };
  }

  get open(): number {
    return this.#broadcast.visitors.size;
  }

  get state(): LiveState {
    const { table, boardInfo } = this.#parts;
    return liveState(table.state, boardInfo.status);
  }

  /** Serves a page until its channel closes. Without `control`, it can only watch. */
  welcome(channel: Channel, control: boolean): void {
    const visitor = new Visitor(channel, control);
    // The checks are slow to load, and a host that no page visits does without them.
    const checks = import('./requests.ts');
    let open = true;
    channel.received.subscribe(async (text) => {
      const { parseRequest } = await checks;
      // A page that has closed meanwhile would never leave the feed that it asked for.
      if (open) await this.#reply(visitor, parseRequest(text));
    });
    channel.closed.subscribe(() => {
      open = false;
      for (const feed of [this.#broadcast, ...Object.values(this.#feeds)])
        feed.remove(visitor, true);
    });
    visitor.send({ type: 'abilities', abilities: this.#abilities(control) });
    this.#broadcast.add(visitor);
  }

  stop(): void {
    for (const cancel of this.#subscriptions) cancel();
    const visitors = [...this.#broadcast.visitors];
    for (const feed of [...Object.values(this.#feeds), this.#broadcast]) feed.stop();
    for (const { channel } of visitors) channel.close();
  }

  #abilities(control: boolean): Abilities {
    const { table, board, link, emulated, wall, invites, teaching } = this.#parts;
    const kind = emulated ? 'simulator' : link ? 'serial' : board ? 'firmata' : 'none';
    return {
      control,
      hosted: !table.state.here,
      board: kind,
      classroom: wall !== undefined,
      ...(teaching && { runsClass: true }),
      ...(control && invites && { invites: true }),
    };
  }

  /** A number is the id of a request that was not understood. */
  async #reply(visitor: Visitor, request: PageRequest | number): Promise<void> {
    const id = typeof request === 'number' ? request : request.id;
    try {
      if (typeof request === 'number') throw new Failure(phrase('bad-request'));
      visitor.send({ type: 'reply', id, ok: true, value: await this.#answer(visitor, request) });
    } catch (error) {
      visitor.send({ type: 'reply', id, ok: false, reason: reasonOf(error) });
    }
  }

  #answer(visitor: Visitor, request: PageRequest): unknown {
    if (request.type === 'ping') return undefined;
    const watching = request.type === 'follow' && request.feed === 'wall';
    if (!visitor.control && !watching) throw new Failure(phrase('page-only-watches'));
    if (request.type !== 'follow') return carryOut(this.#parts, visitor, request);
    const feed = this.#feeds[request.feed];
    return request.on ? feed.add(visitor) : feed.remove(visitor, false);
  }
}
