import { Emitter } from '../base/emitter.ts';
import { reasonOf } from '../base/errors.ts';
import { eventBetween } from './snapshot.ts';
import {
  type Command,
  type Origin,
  type Outcome,
  playsHere,
  refused,
  type Table,
  type TableState,
  type Update,
} from './table.ts';

/** A table that is decided elsewhere, and known here only by the states that arrive from there. */
export class Follower implements Table {
  readonly faults = new Emitter<unknown>();
  readonly updates = new Emitter<Update>(this.faults);
  readonly #forward: (command: Command, origin: Origin) => Promise<Outcome>;
  #state: TableState;
  /** The move that was sent, until it is answered. */
  #sent: { readonly revision: number; readonly via: Origin['via'] } | undefined;

  constructor(state: TableState, forward: (command: Command, origin: Origin) => Promise<Outcome>) {
    this.#state = state;
    this.#forward = forward;
  }

  get state(): TableState {
    return this.#state;
  }

  async send(command: Command, origin: Origin): Promise<Outcome> {
    const seen = origin.seen ?? this.#state;
    const sent = command.type === 'move' ? { revision: seen.revision, via: origin.via } : undefined;
    this.#sent ??= sent;
    const outcome = await this.#forward(command, { ...origin, seen }).catch((error) =>
      refused(reasonOf(error)),
    );
    if (this.#sent === sent) this.#sent = undefined;
    return outcome;
  }

  /** Takes a newer state, and works out what happened. */
  follow(state: TableState): void {
    const before = this.#state;
    const event = eventBetween(before, state);
    const ours =
      event.type === 'move' &&
      playsHere(before, event.side) &&
      this.#sent?.revision === before.revision;
    this.#state = state;
    this.updates.emit({ state, event, via: (ours && this.#sent?.via) || 'remote' });
  }
}
