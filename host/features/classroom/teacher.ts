import * as z from 'zod/mini';
import { Emitter } from '../../base/emitter.ts';
import { type RandomBytes, randomHex } from '../../base/random.ts';
import { formatPosition, parsePosition } from '../../engine/index.ts';
import type { Bus } from '../../mqtt/bus.ts';
import { parseJson } from '../../mqtt/messages.ts';
import { tableOf, topicOf } from '../../mqtt/topics.ts';
import { versionOf, versionSchema } from '../../mqtt/version.ts';
import { type FileParts, JsonFile } from '../../store/json-file.ts';
import { type Chance, openGame, TWO_HUMANS } from '../../table/opening.ts';
import type { Aids } from '../../table/table.ts';
import { ORDERS_TOPIC, receiptTopicOf } from './class-topics.ts';
import { NO_ORDERS, type Orders, ordersSchema, type SentGame } from './orders.ts';
import { REPORT_SCHEMAS, RESULT_SCHEMAS, receiptFor } from './result.ts';
import { ResultBook } from './result-book.ts';

interface TeacherParts extends FileParts, Chance {
  /** Of the class's own broker, so it is never lost. */
  readonly bus: Bus;
  readonly randomBytes: RandomBytes;
}

const YEAR_MS = 365 * 86_400_000;
const resultSchema = z.object({ version: versionSchema, ...RESULT_SCHEMAS, now: z.int() });
const reportSchema = z.union([
  z.object({ version: versionSchema, ...REPORT_SCHEMAS, takenBack: z.literal(true) }),
  resultSchema,
]);

/** Gives a class its orders, and gathers its results. Both outlast a restart. */
export class Teacher {
  /** The orders have changed. */
  readonly changes = new Emitter();
  readonly book: ResultBook;
  readonly #options: TeacherParts;
  readonly #file: JsonFile<Orders>;
  /** Those whose state the broker retains. */
  readonly #tables = new Set<string>();
  #orders: Orders;

  constructor(options: TeacherParts) {
    const { bus } = options;
    this.#options = options;
    this.book = new ResultBook(options);
    this.#file = new JsonFile('class/orders.json', { version: 2, schema: ordersSchema }, options);
    this.#orders = this.#file.load() ?? NO_ORDERS;
    bus.subscribe(topicOf('+', 'result'), ({ topic, payload }) =>
      this.#takeReport(tableOf(topic), payload),
    );
    bus.subscribe(topicOf('+', 'state'), ({ topic, payload }) =>
      payload ? this.#tables.add(tableOf(topic)) : this.#tables.delete(tableOf(topic)),
    );
    this.#publish();
  }

  get orders(): Orders {
    return this.#orders;
  }

  allow(aids: Aids): void {
    this.#order({ ...this.#orders, ...aids });
  }

  /** Throws an `InputError` if no table could start that game. */
  send({ rules, position: written }: Omit<SentGame, 'id'>): void {
    const position = written === undefined ? undefined : parsePosition(written);
    openGame({ rules, position, seats: TWO_HUMANS, first: 'south' }, this.#options);
    const id = randomHex(this.#options.randomBytes, 8);
    const game = { id, rules, ...(position && { position: formatPosition(position) }) };
    this.#order({ ...this.#orders, game });
  }

  /** Tables that come later keep their own game. */
  withdraw(): void {
    this.#order({ ...this.#orders, game: undefined });
  }

  /** Removes the results up to that number, and every name at a table. Throws a `Failure` if the disk fails. */
  clear(upTo: number): void {
    this.book.clear(upTo);
    this.#order({ ...this.#orders, cleared: randomHex(this.#options.randomBytes, 8) });
    this.forgetTables();
  }

  /** Takes every table off the broker and the wall. Those that are connected put themselves back. */
  forgetTables(): void {
    for (const table of [...this.#tables])
      for (const leaf of ['state', 'availability'] as const)
        this.#options.bus.publish(topicOf(table, leaf), '', { retain: true });
  }

  #order(orders: Orders): void {
    this.#orders = orders;
    this.#file.save(orders);
    this.#publish();
    this.changes.emit();
  }

  #publish(): void {
    const payload = JSON.stringify({
      version: versionOf(undefined, this.#orders.game?.rules),
      ...this.#orders,
    });
    this.#options.bus.publish(ORDERS_TOPIC, payload, { retain: true });
  }

  #takeReport(table: string, payload: string): void {
    const report = parseJson(reportSchema, payload);
    if (!report) return;
    const safe =
      'takenBack' in report ? this.book.takeBack({ ...report, table }) : this.#note(table, report);
    if (safe) this.#options.bus.publish(receiptTopicOf(table), receiptFor(report));
  }

  /** A tablet's clock may be wrong, so only the time that has passed by it is believed. */
  #note(table: string, { version: _, now, ...result }: z.infer<typeof resultSchema>): boolean {
    const age = Math.min(Math.max(now - result.at, 0), YEAR_MS);
    return this.book.note({ ...result, table, at: this.#options.date().getTime() - age });
  }
}
