import { Alarm, type Clock } from '../base/clock.ts';
import { Emitter } from '../base/emitter.ts';
import type { Bus } from './bus.ts';
import { stampOf } from './state-message.ts';

const BEAT_MS = 2000;
/** A host that has sent no heartbeat for this long has gone. */
export const SAME_NAME_SILENCE_MS = 5000;
const MAX_OTHERS = 100;

interface SameNameHostsOptions {
  readonly bus: Bus;
  readonly clock: Clock;
  readonly topic: string;
  /** This host's own. */
  readonly session: string;
  /** A heartbeat is the table's state, since a broker retains only one to a name. */
  state(): string;
}

/**
 * The other hosts that use our table's name. Their retained messages are left alone, or the two
 * would overwrite each other for ever. A live host sends heartbeats on the `namesake`
 * topic, and whoever has only altered a state does not.
 */
export class SameNameHosts {
  /** One has gone, and may have left its messages in place of ours. */
  readonly departures = new Emitter();
  readonly #options: SameNameHostsOptions;
  readonly #alarm: Alarm;
  /** By session. */
  readonly #others = new Map<string, { readonly heardAt: number; readonly beats: boolean }>();
  #listening = false;
  /** Until our own heartbeat comes back, an ACL may be dropping theirs too, and silence means nothing. */
  #beatsArrive = false;
  #stopped = false;

  constructor(options: SameNameHostsOptions) {
    this.#options = options;
    this.#alarm = new Alarm(options.clock);
  }

  get present(): boolean {
    return [...this.#others.keys()].some((session) => this.has(session));
  }

  has(session: string): boolean {
    const other = this.#others.get(session);
    return other !== undefined && (other.beats || !this.#beatsArrive);
  }

  /** A state has come from that session. */
  meet(session: string): void {
    const { bus, topic } = this.#options;
    if (!this.#listening)
      bus.subscribe(topic, ({ payload, retained }) => retained || this.#hearBeat(payload));
    this.#listening = true;
    this.#note(session, false);
  }

  forget(): void {
    if (this.#others.size === 0) return;
    this.#others.clear();
    this.departures.emit();
  }

  stop(): void {
    this.#stopped = true;
    this.#alarm.clear();
  }

  #hearBeat(payload: string): void {
    const session = stampOf(payload)?.session;
    if (session === this.#options.session) this.#beatsArrive = true;
    else if (session !== undefined && !this.#stopped) this.#note(session, true);
  }

  #note(session: string, beats: boolean): void {
    const known = this.#others.get(session);
    if (known ? !beats : this.#others.size >= MAX_OTHERS) return;
    this.#others.set(session, { heardAt: this.#options.clock.now(), beats });
    // Its first heartbeat is answered at once, as it may not have been listening for our last.
    if (!this.#alarm.pending || (beats && !known?.beats)) this.#beat();
  }

  #beat(): void {
    const { bus, clock, topic, state } = this.#options;
    const before = this.#others.size;
    for (const [session, { heardAt }] of this.#others)
      if (this.#beatsArrive && clock.now() - heardAt >= SAME_NAME_SILENCE_MS)
        this.#others.delete(session);
    if (this.#others.size < before) this.departures.emit();
    if (this.#others.size === 0) return;
    this.#alarm.set(BEAT_MS, () => this.#beat());
    bus.publish(topic, state());
  }
}
