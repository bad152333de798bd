import { Alarm, type Cancel, type Clock } from '../../../base/clock.ts';
import type { ClassConnection } from '../../../context/classroom.ts';
import { parseJson } from '../../../mqtt/messages.ts';
import { topicOf } from '../../../mqtt/topics.ts';
import { playerKey } from '../../../store/player-book.ts';
import type { Table } from '../../../table/table.ts';
import { hasMoreStars, type PuzzleSolver, type StarBook } from '../stars.ts';
import { starsMessage, starsMessageSchema, starsTopicOf } from './messages.ts';

/** Lets the teacher's messages all come first, and keeps a backlog within the broker's rate. */
const SETTLE_MS = 100;
const RESEND_MS = 5000;

/** A table's side: it takes the stars that pupils won at other tables, and sends those that the teacher lacks. */
export class StarExchange {
  readonly #book: StarBook;
  readonly #connection: ClassConnection;
  readonly #table: Table;
  readonly #alarm: Alarm;
  /** What the teacher has, by topic. */
  readonly #heard = new Map<string, PuzzleSolver & { readonly class: string }>();
  readonly #subscriptions: Cancel[];
  #sent = 0;

  constructor(book: StarBook, connection: ClassConnection, table: Table, clock: Clock) {
    this.#book = book;
    this.#connection = connection;
    this.#table = table;
    this.#alarm = new Alarm(clock);
    const soon = (): void => this.#alarm.set(SETTLE_MS, () => this.#exchange());
    this.#subscriptions = [
      book.changes.subscribe(soon),
      connection.bus.connections.subscribe((connected) =>
        connected ? soon() : this.#heard.clear(),
      ),
    ];
    connection.bus.subscribe(starsTopicOf('+'), ({ topic, payload }) => {
      const message = parseJson(starsMessageSchema, payload);
      if (message) this.#heard.set(topic, message);
      else this.#heard.delete(topic);
      if (this.#subscriptions.length > 0) soon();
    });
    soon();
  }

  stop(): void {
    for (const cancel of this.#subscriptions.splice(0)) cancel();
    this.#alarm.clear();
  }

  #exchange(): void {
    const { bus, name: table } = this.#connection;
    const book = this.#book;
    const classId = this.#table.state.inClass?.class;
    if (!bus.connected || !classId) return;
    const heard = [...this.#heard.values()].filter((each) => each.class === classId);
    const news = heard.filter(({ name, stars }) => hasMoreStars(stars, book.find(name)?.stars));
    if (news.length > 0) book.add(...news.map(({ name, stars }) => ({ name, stars })));
    const teachers = new Map(heard.map(({ name, stars }) => [playerKey(name), stars]));
    const unsent = book.players.filter(
      ({ name, stars }) =>
        playerKey(name) !== playerKey('') && hasMoreStars(stars, teachers.get(playerKey(name))),
    );
    // The solvers take turns, so that one whom the teacher refuses does not block the others.
    const solver = unsent[this.#sent++ % unsent.length];
    if (!solver) return;
    this.#alarm.set(RESEND_MS, () => this.#exchange());
    bus.publish(topicOf(table, 'stars'), starsMessage(classId, solver));
  }
}
