import { Throttle } from '../../base/budget.ts';
import { Alarm, type Clock } from '../../base/clock.ts';
import { Emitter } from '../../base/emitter.ts';
import type { Bus } from '../../mqtt/bus.ts';
import { SAME_NAME_SILENCE_MS } from '../../mqtt/same-name-hosts.ts';
import { parseState, stampOf } from '../../mqtt/state-message.ts';
import { StateOrder } from '../../mqtt/state-order.ts';
import { type Leaf, tableOf, topicOf } from '../../mqtt/topics.ts';
import { isNewer } from '../../mqtt/version.ts';
import { sameMoment, type TableState } from '../../table/table.ts';
import { isTableName } from '../../text/names.ts';

const MAX_TABLES = 500;
const MAX_NAMESAKES = 8;
/** A game that has stood still for this long is idle, and a lost table leaves the wall after it. */
const STALE_MS = 5 * 60_000;
const AGEING_MS = 10_000;
/** No more than a screen could show. */
const CHANGES_PER_SECOND = 60;
const CHANGES_AT_ONCE = 20;
const BY_NAME = new Intl.Collator('en', { numeric: true });

export type WallStatus = 'playing' | 'unstarted' | 'idle' | 'finished' | 'lost';

export interface ListedTable {
  readonly name: string;
  /** Tells tables of one name apart, from 1. */
  readonly copy: number;
  readonly status: WallStatus;
  readonly state: TableState;
  /** When its game last changed, by this host's clock. */
  readonly changedAt: number;
}

/** What one run of one host has published. */
interface Run {
  /** Parsed only when someone looks, so that a flood costs little but the copy. */
  payload?: string;
  heardAt: number;
  state?: TableState;
  changedAt: number;
  lostAt?: number;
  /** When it last said that it shares its name. */
  beatAt?: number;
  /** Another run has taken its name. If it beats, the two are namesakes. */
  replaced: boolean;
}

interface Name {
  /** By session, the oldest first. */
  readonly runs: Map<string, Run>;
  readonly order: StateOrder;
  online: boolean;
  /** A broker also keeps tables that were put away long ago, and those are not lost. */
  wasOnline: boolean;
}

/** The tables that are online on a broker, and those that have just been lost. */
export class TableWall {
  readonly changes = new Emitter();
  readonly #bus: Bus;
  readonly #clock: Clock;
  readonly #throttle: Throttle;
  readonly #ageing: Alarm;
  readonly #names = new Map<string, Name>();
  #stopped = false;

  constructor(bus: Bus, clock: Clock) {
    this.#bus = bus;
    this.#clock = clock;
    this.#throttle = new Throttle(clock, CHANGES_PER_SECOND, CHANGES_AT_ONCE);
    this.#ageing = new Alarm(clock);
    bus.connections.subscribe(() => {
      for (const name of this.#names.values()) this.#lose(name);
      this.#changed();
    });
    const follow = (leaf: Leaf, take: (name: Name, payload: string) => void): void =>
      bus.subscribe(topicOf('+', leaf), ({ topic, payload, retained }) => {
        // No host retains a beat, or sends an empty one.
        if (leaf === 'namesake' && (retained || payload === '')) return;
        // An empty message is how a table is forgotten.
        if (payload === '') this.#names.delete(tableOf(topic));
        else {
          const name = this.#named(tableOf(topic));
          if (name) take(name, payload);
        }
        this.#changed();
      });
    follow('availability', (name, payload) =>
      payload === 'online' ? this.#find(name) : this.#lose(name),
    );
    follow('state', (name, payload) => this.#hear(name, payload, { isBeat: false }));
    follow('namesake', (name, payload) => this.#hear(name, payload, { isBeat: true }));
  }

  /** While it is false, nothing is known of any table. */
  get connected(): boolean {
    return this.#bus.connected;
  }

  get tables(): ListedTable[] {
    const now = this.#clock.now();
    return [...this.#names]
      .filter(([, { wasOnline }]) => wasOnline)
      .sort(([a], [b]) => BY_NAME.compare(a, b))
      .slice(0, MAX_TABLES)
      .flatMap(([name, { runs }]) =>
        [...runs.values()]
          .filter(
            ({ replaced, lostAt = now }) =>
              !replaced && (!this.connected || now - lostAt < STALE_MS),
          )
          .flatMap((run) => {
            const state = latestState(run);
            const { changedAt } = run;
            return state ? [{ name, state, changedAt, status: statusOf(run, state, now) }] : [];
          })
          .map((table, index) => ({ ...table, copy: index + 1 })),
      );
  }

  stop(): void {
    this.#stopped = true;
    this.#throttle.stop();
    this.#ageing.clear();
  }

  #changed(): void {
    // A broker that is closing still delivers wills, and an alarm would keep the process alive.
    if (this.#stopped) return;
    this.#throttle.run(() => this.changes.emit());
    if (!this.#ageing.pending) this.#ageing.set(AGEING_MS, () => this.#changed());
  }

  #named(text: string): Name | undefined {
    if (!this.#names.has(text) && isTableName(text) && this.#makeRoom())
      this.#names.set(text, {
        runs: new Map(),
        order: new StateOrder(),
        online: false,
        wasOnline: false,
      });
    return this.#names.get(text);
  }

  #makeRoom(): boolean {
    if (this.#names.size < 2 * MAX_TABLES) return true;
    for (const [text, { online }] of this.#names) if (!online) return this.#names.delete(text);
    return false;
  }

  #hear({ runs, order, online }: Name, payload: string, { isBeat }: { isBeat: boolean }): void {
    const stamp = stampOf(payload);
    // A beat does not count as the latest state, since no host would put a false one right.
    if (!stamp || (isBeat ? order.isLate(stamp) : !order.take(stamp))) return;
    const { session } = stamp;
    const now = this.#clock.now();
    const known = runs.get(session);
    if (!isBeat)
      for (const run of runs.values()) if (!known || !isNamesake(run, now)) run.replaced = true;
    const [oldest = ''] = runs.keys();
    if (!known && runs.size >= MAX_NAMESAKES) runs.delete(oldest);
    runs.set(session, {
      changedAt: now,
      ...known,
      ...(isBeat && { beatAt: now }),
      payload,
      heardAt: now,
      lostAt: online ? undefined : (known?.lostAt ?? now),
      replaced: false,
    });
  }

  /** A host says that it is online just after its state, so that is the run which is meant. */
  #find(name: Name): void {
    name.online = true;
    name.wasOnline = true;
    const [latest] = [...name.runs.values()].reverse().sort((a, b) => b.heardAt - a.heardAt);
    if (latest) latest.lostAt = undefined;
  }

  #lose(name: Name): void {
    name.online = false;
    for (const run of name.runs.values()) run.lostAt ??= this.#clock.now();
  }
}

/** A namesake that was lost keeps its tile, to say so. */
function isNamesake({ beatAt, lostAt }: Run, now: number): boolean {
  return beatAt !== undefined && (lostAt !== undefined || now - beatAt < SAME_NAME_SILENCE_MS);
}

function latestState(run: Run): TableState | undefined {
  const state = run.payload === undefined ? undefined : parseState(run.payload, run.state)?.state;
  // The game that was last read is no longer the one that is played there.
  if (!state && run.payload !== undefined && isNewer(run.payload)) run.state = undefined;
  run.payload = undefined;
  if (!state) return run.state;
  if (!run.state || !sameMoment(run.state, state)) run.changedAt = run.heardAt;
  run.state = state;
  return state;
}

function statusOf({ lostAt, changedAt }: Run, { game }: TableState, now: number): WallStatus {
  if (lostAt !== undefined) return 'lost';
  if (!game.position.toMove) return 'finished';
  if (game.plies.length === 0) return 'unstarted';
  return now - changedAt < STALE_MS ? 'playing' : 'idle';
}
