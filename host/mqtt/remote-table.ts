import { Emitter, type Source } from '../base/emitter.ts';
import { Follower } from '../table/follower.ts';
import type {
  Command,
  Origin,
  Outcome,
  Player,
  Table,
  TableState,
  Unseated,
} from '../table/table.ts';

/** A table on another host. It exists from the first state that arrives. */
export abstract class RemoteTable {
  readonly #found = new Emitter<Table>();
  readonly found: Source<Table> = this.#found;
  /** A guest has lost its seat, or has it again. It fires before there is a table, too. */
  readonly unseatings = new Emitter<Unseated | undefined>();
  readonly #here: readonly Player['number'][];
  #table: Follower | undefined;
  #published: TableState | undefined;
  #reachable = false;
  #unseated: Unseated | undefined;
  #shutOut: Unseated | undefined;
  #outdated = false;

  /** `here` are the players who sit at this end. */
  constructor(here: readonly Player['number'][]) {
    this.#here = here;
  }

  get table(): Table | undefined {
    return this.#table;
  }

  get unseated(): Unseated | undefined {
    return this.#unseated;
  }

  protected get reachable(): boolean {
    return this.#reachable;
  }

  protected abstract forward(command: Command, origin: Origin): Promise<Outcome>;

  /** Why the table would have no seat for this end, as far as can be told without reaching it. */
  get #barred(): Unseated | undefined {
    if (this.#outdated) return 'outdated';
    return this.#reachable ? undefined : this.#shutOut;
  }

  protected setShutOut(why: Unseated | undefined): void {
    const before = this.#barred;
    this.#shutOut = why;
    if (this.#barred !== before) this.#show();
  }

  /** The host's state is of a version that cannot be read here. It holds until one comes that can. */
  protected setOutdated(): void {
    if (this.#outdated) return;
    this.#outdated = true;
    this.#show();
  }

  protected update(state: TableState | undefined, reachable: boolean): void {
    if (!state && reachable === this.#reachable) return;
    if (state) this.#outdated = false;
    this.#published = state ?? this.#published;
    this.#reachable = reachable;

    this.#show();
  }

  /** While the host is out of reach, everyone who is not here is away. */
  #show(): void {
    const published = this.#published;
    const taken = Object.values(published?.startSeats ?? {}).some(
      ({ number, kind }) => this.#here.includes(number) && kind !== 'remote',
    );
    const unseated = this.#barred ?? (taken && this.#reachable ? 'taken' : undefined);
    if (unseated !== this.#unseated) {
      this.#unseated = unseated;
      this.unseatings.emit(unseated);
    }
    if (!published) return;
    const here = unseated || taken ? [] : this.#here;
    const absent = this.#reachable ? published.away : this.#barred ? [] : ([1, 2] as const);
    const away = (absent ?? []).filter((player) => !here.includes(player));
    const seen = { ...published, here, away, unseated };
    if (this.#table) this.#table.follow(seen);
    else {
      this.#table = new Follower(seen, (command, origin) => this.forward(command, origin));
      this.#found.emit(this.#table);
    }
  }
}
