import { Alarm, type Cancel, type Clock } from '../../../base/clock.ts';
import { Emitter } from '../../../base/emitter.ts';
import { Failure, reasonOf } from '../../../base/errors.ts';
import { type Phrase, phrase } from '../../../base/phrase.ts';
import { parsePosition, type Rules } from '../../../engine/index.ts';
import type { Bus } from '../../../mqtt/bus.ts';
import type { LocalTable } from '../../../table/local-table.ts';
import { TWO_HUMANS } from '../../../table/opening.ts';
import type { Origin, Setup, Update } from '../../../table/table.ts';
import { receiptTopicOf } from '../class-topics.ts';
import type { OrdersMessage, PairingMessage, SentGame } from '../orders.ts';
import { tableNameOf } from '../table-key.ts';
import type { ClassShelf } from './class-shelf.ts';
import { countedAs, withChange, withContinuation, withGame } from './counted-games.ts';
import { GatedBus } from './gated-bus.ts';
import { Noticeboard } from './noticeboard.ts';
import type { PupilFile } from './pupil-file.ts';
import { Reporter } from './reporter.ts';

interface PupilParts {
  readonly bus: Bus;
  readonly clock: Clock;
  readonly table: LocalTable;
  readonly file: PupilFile;
  readonly shelf: ClassShelf;
  date(): Date;
  /** Keeps rules that were sent, so that they can be picked again. */
  keep(rules: Rules): void;
  say(message: Phrase): void;
}

const FROM_TEACHER = { via: 'teacher' } as const;

/** A table's side of a class: it obeys the teacher, and reports its results. */
export class Pupil {
  /** Fires as the teacher's computer is found or lost, or refuses the class's key. */
  readonly connections = new Emitter();
  /** For the table's mirror. It waits for the orders, which may be from another class than the names that it would publish. */
  readonly mirrorBus: GatedBus;
  readonly notices: Noticeboard;
  /** The table's, on the broker. */
  readonly name: string;
  readonly #parts: PupilParts;
  readonly #reporter: Reporter;
  readonly #updating: Alarm;
  #subscriptions: Cancel[] = [];
  #keyRefused = false;
  #changingClass = false;
  #lastOrders: OrdersMessage | undefined;

  constructor(parts: PupilParts) {
    this.#parts = parts;
    this.name = tableNameOf(parts.file.enrolment.key);
    this.mirrorBus = new GatedBus(parts.bus);
    this.notices = new Noticeboard(parts.bus, () => this.#complain(phrase('host-is-newer')));
    this.#reporter = new Reporter({ ...parts, bus: this.mirrorBus, name: this.name });
    this.#updating = new Alarm(parts.clock);
  }

  get connected(): boolean {
    return this.#parts.bus.connected;
  }

  get keyRefused(): boolean {
    return this.#keyRefused;
  }

  set keyRefused(refused: boolean) {
    this.#keyRefused = refused;
    this.connections.emit();
  }

  start(): void {
    const { bus, table, file } = this.#parts;
    this.#count(!file.enrolment.games);
    this.#updateTable();
    this.#reporter.note(table.state);
    this.#subscriptions = [
      bus.connections.subscribe(() => this.connections.emit()),
      this.mirrorBus.connections.subscribe(() => this.#reporter.send()),
      table.updates.subscribe((update) => this.#changingClass || this.#follow(update)),
      this.notices.changes.subscribe(() => this.#obey()),
    ];
    this.notices.start();
    bus.subscribe(
      receiptTopicOf(this.name),
      ({ payload }) => this.#subscriptions.length > 0 && this.#reporter.takeReceipt(payload),
    );
  }

  stop(): void {
    for (const cancel of this.#subscriptions.splice(0)) cancel();
    this.#reporter.stop();
    this.#updating.clear();
  }

  retitle(title: string): void {
    this.#parts.file.change({ title });
    this.#updateTable();
  }

  /** The present game has just been played on from that one, so the two share one result. */
  playedOnFrom(source: string): void {
    const { file, table } = this.#parts;
    file.change({ games: withContinuation(file.enrolment.games ?? [], table.state.id, source) });
    this.#updateTable();
  }

  /** Starts that game of the round, or goes back to it. Throws a `Failure` if it is not to be played. */
  playPairing(id: string, origin: Origin = { via: 'app' }): void {
    const { file, table } = this.#parts;
    const pairing = this.notices.pairings.find((each) => each.id === id && !each.done);
    if (!pairing) throw new Failure(phrase('pairing-gone'));
    const begun = file.enrolment.games?.findLast((game) => game.pairing === id);
    const resumed = begun && !begun.ending && begun.ids.findLast((game) => table.reopen(game));
    if (!resumed && this.#begin(setupFor(pairing), origin))
      file.change({
        games: withChange(file.enrolment.games ?? [], table.state.id, { pairing: id }),
      });
    this.#updateTable();
  }

  /** Starts what the teacher has sent from its beginning, if anything is being sent. */
  playSentGame(game: SentGame | undefined = this.notices.orders?.game): void {
    if (!game) return;
    const { file } = this.#parts;
    const { id, rules, position } = game;
    try {
      this.#begin({ rules, ...(position !== undefined && { position: parsePosition(position) }) });
    } catch (error) {
      this.#complain(reasonOf(error));
    }
    file.change({ obeyed: id, sentPosition: position });
    this.#updateTable();
  }

  #updateTable(): void {
    const { file, table } = this.#parts;
    const { title, hints, takeBacks, obeyed, games = [] } = file.enrolment;
    const pairing = countedAs(games, table.state.id)?.pairing;
    const inClass = { title, hints, takeBacks, obeyed, pairing };
    table.setInClass({ ...inClass, class: file.enrolment.class ?? undefined });
  }

  #obey(): void {
    const { file } = this.#parts;
    const { orders, pairings } = this.notices;
    // Each game of a round is a message too, and those leave the orders as they were.
    if (orders && orders !== this.#lastOrders) {
      this.#lastOrders = orders;
      const { hints, takeBacks, game } = orders;
      this.#enter(orders.class, orders.deleted);
      file.change({ hints, takeBacks });
      this.#updateTable();
      if (game && game.id !== file.enrolment.obeyed) this.playSentGame(game);
    }
    const ours = pairings.find(({ table, done }) => table?.name === this.name && !done);
    if (ours && ours.id !== file.enrolment.seated) {
      this.playPairing(ours.id, FROM_TEACHER);
      file.change({ seated: ours.id });
    }
    this.#keepPairedNames();
    if (this.notices.current) this.mirrorBus.open();
  }

  #enter(id: string, deleted: readonly string[]): void {
    const { shelf, say } = this.#parts;
    this.#reporter.sortOut(id, deleted);
    this.#changingClass = true;
    try {
      shelf.follow(id, deleted);
    } catch (error) {
      say(reasonOf(error));
    }
    this.#changingClass = false;
    this.#count(false);
  }

  /** The teacher may correct a name in the middle of a game. */
  #keepPairedNames(): void {
    const { table } = this.#parts;
    const { inClass, startSeats } = table.state;
    const pairing = this.notices.pairings.find(({ id, done }) => id === inClass?.pairing && !done);
    for (const { number: player, name: was } of Object.values(startSeats)) {
      const name = player === 1 ? pairing?.first : pairing?.second;
      if (name && name !== was) void table.send({ type: 'rename', player, name }, FROM_TEACHER);
    }
  }

  /** Says whether the game has begun. */
  #begin(setup: Partial<Setup> & Pick<Setup, 'rules'>, origin: Origin = FROM_TEACHER): boolean {
    const { table, keep } = this.#parts;
    const { id } = table.state;
    void table.send({ type: 'new', setup }, origin).then((outcome) => {
      if (outcome.ok) keep(setup.rules);
      else this.#complain(outcome.reason);
    });
    return table.state.id !== id;
  }

  #complain(why: Phrase): void {
    this.#parts.say(phrase('sent-game-unplayable', { why }));
  }

  /** Makes the present game one of the class's, if it has begun here or `isOurs` all the same. */
  #count(isOurs: boolean): void {
    const { file, table, shelf } = this.#parts;
    const games = withGame(file.enrolment.games ?? [], table.state, isOurs);
    file.change({ games });
    if (countedAs(games, table.state.id)) shelf.adopt([table.savedAs ?? table.state.id]);
  }

  #follow({ state, event, cause }: Update): void {
    const { shelf, say } = this.#parts;
    if (event.type === 'start') {
      this.#count(cause === 'taken-over');
      if (cause !== 'brought-back') shelf.adopt([state.id]);
      // Deferred, so that the other listeners get the `start` event first.
      this.#updating.set(0, () => this.#updateTable());
    }
    const counts = this.#reporter.note(state);
    const hasEnded = !state.game.position.toMove && !['start', 'status'].includes(event.type);
    if (hasEnded && !counts) say(phrase('game-not-counted'));
  }
}

function setupFor({ rules, first, second }: PairingMessage): Setup {
  const { south, north } = TWO_HUMANS;
  const seats = { south: { ...south, name: first }, north: { ...north, name: second } };
  return { rules, seats, first: 'south' };
}
