import { Emitter } from '../base/emitter.ts';
import { reasonOf } from '../base/errors.ts';
import { sameItems } from '../base/lists.ts';
import { phrase } from '../base/phrase.ts';
import { GameError, nextRedo, opponent } from '../engine/index.ts';
import { applyChange, type Changed } from './changes.ts';
import { loneGuestOf, withGuestNumbered } from './lone-guest.ts';
import { type Chance, openGame, replacing } from './opening.ts';
import { openPlayedOn } from './play-on.ts';
import { checkAids, checkTurn, renamed, requestFor, resigningSide } from './rights.ts';
import {
  type Change,
  type Command,
  guestsOf,
  type HostedTable,
  type InClass,
  type Moment,
  type Origin,
  type Outcome,
  type Player,
  refused,
  type Setup,
  sameMoment,
  seatsOf,
  type TableState,
  type Update,
} from './table.ts';
import { gameToBringBack, redoGoesOn, takeBackOf } from './takeback.ts';

/** A place to save games. Its methods return once the game is durable, and never throw. */
export interface Journal {
  /** What the current game is kept under, which may not be its id. */
  readonly savedAs?: string;
  /** A new game has become the current one. */
  begin(state: TableState): void;
  /** `change` has brought the current game to `state`. */
  append(change: Change, state: TableState): void;
  /** A player of the current game has another name in `state`. */
  rename?(state: TableState): void;
  /** Makes a saved game the current one again. Nothing if it has gone, or cannot be read. */
  reopen?(id: string): TableState | undefined;
}

type GameCommand = Exclude<Command, { type: 'rename' | 'resign' }>;
type Done = Omit<Update, 'via'>;

/** Without a `change`, it is a new game. */
type Decision = Changed & { readonly change?: Change };

/** The table of a game that this host decides. */
export class LocalTable implements HostedTable {
  readonly faults = new Emitter<unknown>();
  readonly updates = new Emitter<Update>(this.faults);
  readonly #chance: Chance;
  readonly #journal: Journal | undefined;
  #state: TableState;
  /** The player number of the last lone guest. Their invite works for no other player. */
  #invited: Player['number'] | undefined;
  #inClass: InClass | undefined;

  /** `state` must be in the journal already. */
  constructor(state: TableState, chance: Chance, journal?: Journal) {
    this.#state = state;
    this.#chance = chance;
    this.#journal = journal;
    this.#invited = loneGuestOf(state.startSeats)?.number;
  }

  get state(): TableState {
    return this.#state;
  }

  get savedAs(): string | undefined {
    return this.#journal?.savedAs;
  }

  async send(command: Command, origin: Origin): Promise<Outcome> {
    const { via, seen } = origin;
    if (seen && !sameMoment(seen, this.#state)) return refused(phrase('moved-on'));
    let changed: Done;
    try {
      changed = this.#carryOut(command, origin);
    } catch (error) {
      return refused(reasonOf(error));
    }
    this.#tell({ ...changed, via });
    // Each ply is a change of its own, as records and followers expect. A listener may have moved on.
    while (
      command.type === 'redo' &&
      changed.event.type !== 'status' &&
      sameMoment(changed.state, this.#state) &&
      redoGoesOn(this.#state)
    ) {
      changed = this.#keep(this.#decide(command));
      this.#tell({ ...changed, via });
    }
    return { ok: true };
  }

  setAway(away: readonly Player['number'][]): void {
    const state = { ...this.#state, away };
    // An empty `away` sends no update, but is stored, since it differs from an unknown one.
    if (sameItems(away, this.#state.away ?? [])) this.#state = state;
    else this.#tell({ state, event: { type: 'status' }, via: 'remote' });
  }

  setInClass(inClass: InClass): void {
    if (JSON.stringify(inClass) === JSON.stringify(this.#inClass)) return;
    this.#inClass = inClass;
    this.#tell({ state: this.#state, event: { type: 'status' }, via: 'teacher' });
  }

  /** Starts a game that knows of no earlier one, so no take-back leads there. */
  startAfresh(setup: Setup): void {
    const started = { state: openGame(setup, this.#chance), event: { type: 'start' } } as const;
    this.#tell({ ...this.#keep(started), via: 'teacher' });
  }

  reopen(savedAs: string): boolean {
    if (savedAs === this.savedAs) return true;
    const done = guestsOf(this.#state).length === 0 && this.#bringBack(savedAs);
    if (done) this.#tell({ ...done, via: 'app' });
    return Boolean(done);
  }

  /** Goes to a state that a board has reached alone, and that is the journal's current one already. */
  jumpTo(state: TableState): void {
    const event = { type: state.id === this.#state.id ? 'jump' : 'start' } as const;
    this.#tell({ state, event, via: 'board', cause: 'taken-over' });
  }

  catchUp(from: Moment, changes: readonly Change[]): boolean {
    let state = this.#state;
    if (!sameMoment(from, state) || this.#inClass || guestsOf(state).length > 0) return false;
    for (const change of changes)
      state = this.#keep({ ...applyChange(state, change), change }).state;
    this.#tell({ state, event: { type: 'jump' }, via: 'app' });
    return true;
  }

  #tell(update: Update): void {
    const inClass = this.#inClass;
    this.#state = inClass ? { ...update.state, inClass } : update.state;
    this.updates.emit({ ...update, state: this.#state });
  }

  #bringBack(id: string): Done | undefined {
    const state = this.#journal?.reopen?.(id);
    return (
      state && {
        state: { ...state, away: this.#state.away },
        event: { type: 'start' },
        cause: 'brought-back',
      }
    );
  }

  #carryOut(command: Command, origin: Origin): Done {
    const before = this.#state;
    if (command.type === 'rename') {
      const state = renamed(before, command, origin);
      this.#journal?.rename?.(state);
      return { state, event: { type: 'status' } };
    }
    if (command.type === 'resign') {
      const verdict = opponent(resigningSide(before, origin, command.side));
      const change = { type: 'verdict', verdict } as const;
      return this.#keep({ ...applyChange(before, change), change });
    }
    // No move is taken back by it, so a teacher's switch does not forbid it.
    const earlier = command.type === 'undo' && gameToBringBack(before);
    const broughtBack = earlier && this.#bringBack(earlier);
    if (broughtBack) return broughtBack;
    checkAids(before, command, origin);
    let agreed = command;
    if (command.type === 'move' || command.type === 'swap') checkTurn(before, origin);
    else if (command.type !== 'first') {
      const request = requestFor(before, command, origin);
      if ('by' in request) {
        // Nobody should be asked to agree to what cannot be done.
        this.#decide(command);
        return { state: { ...before, request }, event: { type: 'status' } };
      }
      agreed = request;
    }
    const done = this.#keep(this.#decide(agreed));
    return origin.via === 'teacher' ? { ...done, cause: 'from-teacher' } : done;
  }

  #keep({ change, ...changed }: Decision): Changed {
    if (change) this.#journal?.append(change, changed.state);
    else this.#journal?.begin(changed.state);
    this.#invited = loneGuestOf(changed.state.startSeats)?.number ?? this.#invited;
    return changed;
  }

  #decide(command: GameCommand): Decision {
    const before = this.#state;
    if (command.type === 'new') {
      const asked = {
        rules: before.game.rules,
        seats: seatsOf(before),
        first: before.first,
        ...command.setup,
      };
      const setup = { ...asked, seats: withGuestNumbered(asked.seats, this.#invited) };
      const opened = setup.past
        ? openPlayedOn(setup, setup.past, this.#chance)
        : openGame(setup, this.#chance, before);
      const state = { ...replacing(opened, before, this.#journal?.savedAs), away: before.away };
      return { state, event: { type: 'start' } };
    }
    const change = changeFor(command, before);
    return { ...applyChange(before, change), change };
  }
}

function changeFor(command: Exclude<GameCommand, { type: 'new' }>, state: TableState): Change {
  const { game } = state;
  switch (command.type) {
    case 'move':
      return { type: 'play', action: command.pit };
    case 'swap':
      return { type: 'play', action: 'swap' };
    case 'redo':
      return { type: 'play', action: nextRedo(game) };
    case 'undo': {
      const change = takeBackOf(state);
      if (change) return change;
      throw new GameError('nothing-to-undo', phrase('nothing-to-undo'));
    }
    case 'draw':
      return { type: 'verdict', verdict: 'draw' };
    case 'first':
      return command;
  }
}
