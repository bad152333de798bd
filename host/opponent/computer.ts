import { Alarm, type Cancel, type Clock } from '../base/clock.ts';
import type { Source } from '../base/emitter.ts';
import { reasonOf } from '../base/errors.ts';
import type { Phrase } from '../base/phrase.ts';
import { WAIT_MS } from '../controls/timings.ts';
import { type Command, isLevel, seatsOf, type Table } from '../table/table.ts';
import type { AsyncAnalyzer } from './async-analyzer.ts';

/** The people and the lights that a computer must not outrun. */
export interface Audience {
  /** Whether anyone can see the game. If not, there is nothing to wait for. */
  readonly watching: boolean;
  /** A move is still being shown, or seeds are owed. */
  readonly busy: boolean;
  readonly changes: Source<void>;
}

interface ComputerOptions {
  readonly table: Table;
  readonly analyzer: AsyncAnalyzer;
  readonly audience: Audience;
  readonly clock: Clock;
  say(message: Phrase): void;
}

/** In an exhibition, the result stays lit this long before the next game. */
const INTERVAL_MS = 9000;
const RETRY_MS = 5000;

/** Plays for every seat that is a computer's. It thinks while the last move is shown, and moves after. */
export class Computer {
  readonly #options: ComputerOptions;
  readonly #alarm: Alarm;
  #subscriptions: Cancel[] = [];
  #turn = new AbortController();
  #ready: Command | undefined;

  constructor(options: ComputerOptions) {
    this.#options = options;
    this.#alarm = new Alarm(options.clock);
  }

  start(): void {
    const { table, audience } = this.#options;
    this.#subscriptions = [
      table.updates.subscribe(({ event }) => event.type === 'status' || this.#think()),
      audience.changes.subscribe(() => this.#playWhenFree()),
    ];
    this.#think();
  }

  stop(): void {
    for (const cancel of this.#subscriptions) cancel();
    this.#forget();
  }

  #forget(): void {
    this.#turn.abort();
    this.#turn = new AbortController();
    this.#ready = undefined;
    this.#alarm.clear();
  }

  #think(): void {
    this.#forget();
    const { table, analyzer, say } = this.#options;
    const { game } = table.state;
    const { signal } = this.#turn;
    const seats = seatsOf(table.state);
    const kind = game.position.toMove && seats[game.position.toMove].kind;
    if (!kind) {
      if (isLevel(seats.south.kind) && isLevel(seats.north.kind)) this.#hold({ type: 'new' });
    } else if (isLevel(kind)) {
      analyzer.choose(kind, game, signal).then(
        ({ action }) =>
          signal.aborted ||
          this.#hold(action === 'swap' ? { type: action } : { type: 'move', pit: action }),
        (error) => {
          if (signal.aborted) return;
          say(reasonOf(error));
          this.#alarm.set(RETRY_MS, () => this.#think());
        },
      );
    }
  }

  #hold(command: Command): void {
    this.#ready = command;
    this.#playWhenFree();
  }

  #playWhenFree(): void {
    const { table, audience } = this.#options;
    const command = this.#ready;
    if (!command) return;
    if (audience.watching && audience.busy) this.#alarm.clear();
    else if (!this.#alarm.pending) {
      const pause = command.type === 'new' ? INTERVAL_MS : audience.watching ? WAIT_MS.computer : 0;
      this.#alarm.set(pause, () => void table.send(command, { via: 'computer' }));
    }
  }
}
