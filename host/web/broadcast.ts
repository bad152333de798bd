import { Alarm, type Cancel, type Clock } from '../base/clock.ts';
import type { Phrase } from '../base/phrase.ts';
import type { Traffic } from '../board/serial/wire.ts';
import { SIDES } from '../engine/index.ts';
import type { TableWall } from '../mqtt/wall.ts';
import { winsOf } from '../table/opening.ts';
import { snapshotOf } from '../table/snapshot.ts';
import { playablePits, playsHere, seatsOf } from '../table/table.ts';
import { describeUpdate } from '../words/narration.ts';
import { describeNext, describeTurn } from '../words/prompts.ts';
import type { Feed, HostMessage, TableView } from './messages.ts';
import type { PageParts } from './parts.ts';
import type { Visitor } from './visitor.ts';

/** The board's own light goes first, and changes that come together are sent as one. */
const VIEW_DELAY_MS = 2;
const LIGHTS_MS = 33;
const WORKBENCH_MS = 200;
const MAX_LINES_AT_ONCE = 100;

/** Keeps every page up to date. With no page open, it does no work. */
export class Broadcast {
  readonly #parts: PageParts;
  readonly #visitors = new Set<Visitor>();
  readonly #alarms: Record<'view' | 'lights' | 'workbench', Alarm>;
  readonly #subscriptions: (Cancel | undefined)[];
  #wall: TableWall | undefined;
  #news: Phrase | null = null;
  #lastLights = '';
  readonly #lines: Traffic[] = [];

  constructor(parts: PageParts, clock: Clock) {
    this.#parts = parts;
    this.#alarms = {
      view: new Alarm(clock),
      lights: new Alarm(clock),
      workbench: new Alarm(clock),
    };
    this.#subscriptions = [
      parts.table.updates.subscribe((update) => {
        this.#news = describeUpdate(update) ?? this.#news;
      }),
      parts.controls.changes.subscribe(() => this.#viewSoon()),
      parts.boardInfo.changes.subscribe(() => this.#viewSoon()),
      parts.link?.traffic.subscribe((line) => {
        if (this.#alarms.workbench.pending && this.#lines.length < MAX_LINES_AT_ONCE)
          this.#lines.push(line);
      }),
    ];
  }

  get visitors(): ReadonlySet<Visitor> {
    return this.#visitors;
  }

  add(visitor: Visitor): void {
    const { table, board, link, emulated, wall } = this.#parts;
    const kind = emulated ? 'simulator' : link ? 'serial' : board ? 'firmata' : 'none';
    const abilities = {
      control: visitor.control,
      hosted: !table.state.here,
      board: kind,
      classroom: wall !== undefined,
    } as const;
    visitor.send({ type: 'abilities', abilities });
    visitor.send({ type: 'view', view: this.#view() });
    this.#visitors.add(visitor);
    this.#lastLights = '';
    this.#sendLights();
  }

  remove(visitor: Visitor): void {
    this.#visitors.delete(visitor);
  }

  follow(visitor: Visitor, feed: Feed, on: boolean): void {
    visitor.feeds[on ? 'add' : 'delete'](feed);
    if (feed === 'workbench') {
      this.#sendWorkbench();
      return;
    }
    if (!this.#wall) {
      this.#wall = this.#parts.wall?.();
      this.#subscriptions.push(
        this.#wall?.changes.subscribe(() => this.#sendWall(this.#following('wall'))),
      );
    }
    if (on) this.#sendWall([visitor]);
  }

  stop(): void {
    for (const cancel of this.#subscriptions) cancel?.();
    this.#wall?.stop();
    for (const alarm of Object.values(this.#alarms)) alarm.clear();
    for (const visitor of this.#visitors) visitor.channel.close();
    this.#visitors.clear();
  }

  #following(feed: Feed): Visitor[] {
    return [...this.#visitors].filter(({ feeds }) => feeds.has(feed));
  }

  #view(): TableView {
    const { controls, board, boardInfo } = this.#parts;
    const { scene } = controls;
    const { state, interaction, now } = scene;
    const { south, north } = seatsOf(state);
    return {
      state: snapshotOf(state, boardInfo.status),
      interaction,
      now,
      here: SIDES.filter((side) => playsHere(state, side)),
      playable: playablePits(state),
      wins:
        state.first === 'alternate'
          ? { south: winsOf(state, south), north: winsOf(state, north) }
          : null,
      news: this.#news,
      prompt: describeNext(scene),
      connection: board?.connection ?? null,
      brightness: boardInfo.brightness ?? null,
      pace: controls.pace,
    };
  }

  #viewSoon(): void {
    if (this.#visitors.size === 0 || this.#alarms.view.pending) return;
    this.#alarms.view.set(VIEW_DELAY_MS, () =>
      sendTo(this.#visitors, { type: 'view', view: this.#view() }),
    );
  }

  #sendLights(): void {
    if (this.#visitors.size === 0) return;
    this.#alarms.lights.set(LIGHTS_MS, () => this.#sendLights());
    const pixels = this.#parts.pixels();
    if (pixels.join() !== this.#lastLights) sendTo(this.#visitors, { type: 'lights', pixels });
    this.#lastLights = pixels.join();
  }

  #sendWorkbench(): void {
    const { link, emulated } = this.#parts;
    const visitors = this.#following('workbench');
    const lines = this.#lines.splice(0);
    if (!link || visitors.length === 0) return;
    this.#alarms.workbench.set(WORKBENCH_MS, () => this.#sendWorkbench());
    sendTo(visitors, {
      type: 'workbench',
      lines,
      health: link.health,
      plugged: emulated?.plugged ?? null,
    });
  }

  #sendWall(visitors: readonly Visitor[]): void {
    if (!this.#wall || visitors.length === 0) return;
    const tables = this.#wall.tables.map(({ name, state }) => ({
      name,
      // The wall shows no history, and leaving it out keeps hundreds of tables small.
      state: { ...snapshotOf(state, 'none'), moves: '', undone: '' },
      prompt: describeTurn(state),
    }));
    sendTo(visitors, { type: 'wall', tables });
  }
}

function sendTo(visitors: Iterable<Visitor>, message: HostMessage): void {
  const text = JSON.stringify(message);
  for (const visitor of visitors) visitor.channel.send(text);
}
