import * as z from 'zod/mini';
import { Alarm, type Cancel, type Clock } from '../../base/clock.ts';
import { Emitter } from '../../base/emitter.ts';
import { reasonOf } from '../../base/errors.ts';
import { type Phrase, phrase } from '../../base/phrase.ts';
import { parsePosition, type Rules } from '../../engine/index.ts';
import type { Bus } from '../../mqtt/bus.ts';
import { parseJson } from '../../mqtt/messages.ts';
import { topicOf } from '../../mqtt/topics.ts';
import { isNewer, versionOf, versionSchema } from '../../mqtt/version.ts';
import type { SavedGames } from '../../store/saved-games.ts';
import { type HostedTable, sameMoment, type Update } from '../../table/table.ts';
import { ORDERS_TOPIC, receiptTopicOf } from './class-topics.ts';
import { countedAs, withContinuation, withEnding, withGame } from './counted-games.ts';
import { GatedBus } from './gated-bus.ts';
import { type Orders, ordersSchema, type SentGame } from './orders.ts';
import type { PupilFile } from './pupil-file.ts';
import { removeNames, withoutName } from './remove-names.ts';
import { type Report, receiptFor, resultAt } from './result.ts';
import { tableNameOf } from './table-key.ts';

interface PupilParts {
  readonly bus: Bus;
  readonly clock: Clock;
  readonly table: HostedTable;
  readonly file: PupilFile;
  readonly saved: SavedGames;
  date(): Date;
  /** Keeps rules that were sent, so that they can be picked again. */
  keep(rules: Rules): void;
  say(message: Phrase): void;
}

const RESEND_MS = 5000;
/** Keeps a long backlog within the broker's rate. */
const NEXT_REPORT_MS = 50;
const messageSchema = z.intersection(z.object({ version: versionSchema }), ordersSchema);

/** A table's side of a class: it obeys the teacher, and reports each result until that has arrived. */
export class Pupil {
  /** Fires as the teacher's computer is found or lost, or refuses the class's key. */
  readonly connections = new Emitter();
  /** For the table's mirror. It waits for the orders, which may be to forget the names that it would publish. */
  readonly mirrorBus: GatedBus;
  readonly #options: PupilParts;
  readonly #name: string;
  readonly #reporting: Alarm;
  #subscriptions: Cancel[] = [];
  #keyRefused = false;

  constructor(options: PupilParts) {
    this.#options = options;
    this.#name = tableNameOf(options.file.enrolment.key);
    this.#reporting = new Alarm(options.clock);
    this.mirrorBus = new GatedBus(options.bus);
  }

  get connected(): boolean {
    return this.#options.bus.connected;
  }

  get keyRefused(): boolean {
    return this.#keyRefused;
  }

  set keyRefused(refused: boolean) {
    this.#keyRefused = refused;
    this.connections.emit();
  }

  start(): void {
    const { bus, table, file } = this.#options;
    const { games } = file.enrolment;
    this.#updateTable();
    file.change({ games: withGame(games ?? [], table.state, !games) });
    this.#reportEnding();
    this.#subscriptions = [
      bus.connections.subscribe(() => {
        this.#report();
        this.connections.emit();
      }),
      table.updates.subscribe((update) => this.#follow(update)),
    ];
    const listen = (topic: string, take: (payload: string) => void): void =>
      bus.subscribe(topic, ({ payload }) => this.#subscriptions.length > 0 && take(payload));
    listen(ORDERS_TOPIC, (payload) => {
      const orders = parseJson(messageSchema, payload);
      if (isNewer(payload)) this.#complain(phrase('host-is-newer'));
      if (orders) this.#obey(orders);
      this.mirrorBus.open();
    });
    listen(receiptTopicOf(this.#name), (payload) => this.#takeReceipt(payload));
  }

  stop(): void {
    for (const cancel of this.#subscriptions.splice(0)) cancel();
    this.#reporting.clear();
  }

  retitle(title: string): void {
    this.#options.file.change({ title });
    this.#updateTable();
  }

  /** The present game has just been played on from that one, so the two share one result. */
  playedOnFrom(source: string): void {
    const { file, table } = this.#options;
    file.change({ games: withContinuation(file.enrolment.games ?? [], table.state.id, source) });
  }

  #updateTable(): void {
    const { title, hints, takeBacks, obeyed } = this.#options.file.enrolment;
    this.#options.table.setInClass({ title, hints, takeBacks, obeyed });
  }

  #obey({ hints, takeBacks, game, cleared }: Orders): void {
    const { file } = this.#options;
    const known = file.enrolment.cleared;
    if (cleared && known !== null && known !== cleared) this.#forgetNames();
    file.change({ hints, takeBacks, cleared });
    this.#updateTable();
    if (!game || game.id === file.enrolment.obeyed) return;
    this.#begin(game).catch((error) => this.#complain(reasonOf(error)));
    file.change({ obeyed: game.id, sentPosition: game.position });
    this.#updateTable();
  }

  #forgetNames(): void {
    const { file, table, saved, say } = this.#options;
    file.forgetTitle();
    for (const player of Object.values(table.state.startSeats)) {
      const rename = {
        type: 'rename',
        player: player.number,
        name: withoutName(player).name,
      } as const;
      if (player.kind === 'human') void table.send(rename, { via: 'teacher' });
    }
    try {
      for (const id of file.enrolment.games?.flatMap(({ ids }) => ids) ?? [])
        if (id !== table.state.id) removeNames(saved, id);
    } catch (error) {
      say(reasonOf(error));
    }
  }

  async #begin({ rules, position }: SentGame): Promise<void> {
    const { table, keep } = this.#options;
    const setup = { rules, ...(position !== undefined && { position: parsePosition(position) }) };
    const outcome = await table.send({ type: 'new', setup }, { via: 'teacher' });
    if (outcome.ok) keep(rules);
    else this.#complain(outcome.reason);
  }

  #complain(why: Phrase): void {
    this.#options.say(phrase('sent-game-unplayable', { why }));
  }

  #follow({ state, event, cause }: Update): void {
    if (event.type === 'status') return;
    const { file, say } = this.#options;
    const games = file.enrolment.games ?? [];
    if (event.type === 'start')
      file.change({ games: withGame(games, state, cause === 'taken-over') });
    const counts = this.#reportEnding();
    if (!counts && !state.game.position.toMove && event.type !== 'start')
      say(phrase('game-not-counted'));
  }

  /** Reports that the present game has ended, or no longer has. Says whether that game counts. */
  #reportEnding(): boolean {
    const { file, table, date } = this.#options;
    const { state } = table;
    const { id, revision } = state;
    const { title, unsent, takenBack, sentPosition, games = [] } = file.enrolment;
    const counted = countedAs(games, id);
    if (!counted || (counted.ending && counted.ending.id !== id)) return false;
    const over = !state.game.position.toMove;
    if (counted.ending ? sameMoment(counted.ending, state) : !over) return true;

    const others = <T extends Report>(reports: readonly T[]): T[] =>
      reports.filter(({ game }) => game !== id);
    file.change({
      games: withEnding(games, counted, over ? { id, revision } : undefined),
      unsent: others(unsent).concat(
        over ? resultAt(state, title, date().getTime(), sentPosition) : [],
      ),
      takenBack: over ? takenBack : [...others(takenBack), { game: id, revision }],
    });
    // Not at once: the move's own state goes first.
    this.#reportAfter(0);
    return true;
  }

  #takeReceipt(receipt: string): void {
    const { file } = this.#options;
    const { unsent, takenBack } = file.enrolment;
    const waits = (report: Report): boolean => receiptFor(report) !== receipt;
    file.change({ unsent: unsent.filter(waits), takenBack: takenBack.filter(waits) });
    this.#reportAfter(NEXT_REPORT_MS);
  }

  #reportAfter(ms: number): void {
    this.#reporting.set(ms, () => this.#report());
  }

  #report(): void {
    const { bus, file, date } = this.#options;
    const [[takenBack], [result]] = [file.enrolment.takenBack, file.enrolment.unsent];
    if (!(takenBack || result) || !bus.connected) return;
    const publish = (report: object): void =>
      bus.publish(
        topicOf(this.#name, 'result'),
        JSON.stringify({ version: versionOf(), ...report }),
      );
    // Take-backs have a queue of their own, since a result may have to wait for room in the list.
    if (takenBack) publish({ ...takenBack, takenBack: true });
    if (result) publish({ ...result, now: date().getTime() });
    this.#reportAfter(RESEND_MS);
  }
}
