import * as z from 'zod/mini';
import { Emitter, type Source } from '../../../base/emitter.ts';
import type { Rules } from '../../../engine/index.ts';
import type { Bus } from '../../../mqtt/bus.ts';
import { parseJson } from '../../../mqtt/messages.ts';
import { retainer } from '../../../mqtt/retained.ts';
import { tableOf, topicOf } from '../../../mqtt/topics.ts';
import { versionOf, versionSchema } from '../../../mqtt/version.ts';
import { ORDERS_TOPIC, PUPILS_TOPIC, pairingTopicOf, receiptTopicOf } from '../class-topics.ts';
import type { OrdersMessage, PairingMessage, PupilsMessage } from '../orders.ts';
import { REPORT_SCHEMAS, RESULT_SCHEMAS, receiptFor } from '../result.ts';
import { type SeenTable, seat } from '../tournament/seating.ts';
import { presentRound, withPresentRound } from '../tournament/tournament.ts';
import { ClassRegister, classFileStem } from './class-register.ts';
import { type ListedResult, winnerBySeeds } from './listed-result.ts';
import { type ClassParts, SchoolClass } from './school-class.ts';

interface TeacherParts extends ClassParts {
  /** Of the class's own broker, so it is never lost. */
  readonly bus: Bus;
  readonly wall: { readonly tables: readonly SeenTable[]; readonly changes: Source<void> };
}

const YEAR_MS = 365 * 86_400_000;
const resultSchema = z.object({ version: versionSchema, ...RESULT_SCHEMAS, now: z.int() });
const reportSchema = z.union([
  z.object({ version: versionSchema, ...REPORT_SCHEMAS, takenBack: z.literal(true) }),
  resultSchema,
]);

/** Tells the tables about the class that is in the room, and hands each result to the class that it is from. */
export class Teacher {
  /** Fires when the current class is replaced, or its orders or roll change. */
  readonly changes = new Emitter();
  /** As `changes`, and for each change to the results too. */
  readonly news = new Emitter();
  readonly renames = new Emitter<{ readonly from: string; readonly to: string }>();
  readonly #parts: TeacherParts;
  readonly #register: ClassRegister;
  readonly #opened = new Map<string, SchoolClass>();
  /** Those whose state the broker retains. */
  readonly #tables = new Set<string>();
  readonly #retain: ReturnType<typeof retainer>;

  constructor(parts: TeacherParts) {
    const { bus, wall } = parts;
    this.#parts = parts;
    this.#retain = retainer(bus);
    this.#register = new ClassRegister(parts);
    bus.subscribe(topicOf('+', 'result'), ({ topic, payload }) =>
      this.#takeReport(tableOf(topic), payload),
    );
    bus.subscribe(topicOf('+', 'state'), ({ topic, payload }) =>
      payload ? this.#tables.add(tableOf(topic)) : this.#tables.delete(tableOf(topic)),
    );
    this.changes.subscribe(() => this.news.emit());
    this.news.subscribe(() => this.#seat() || this.#publish());
    wall.changes.subscribe(() => this.#seat());
    this.#publish();
  }

  get register(): ClassRegister['register'] {
    return this.#register.register;
  }

  /** The one that is in the room. */
  get class(): SchoolClass {
    return this.#open(this.register.present);
  }

  get classId(): string {
    return this.register.present;
  }

  get pupils(): string[] {
    return this.class.roll.pupils.map(({ name }) => name);
  }

  /** Of the class that is in the room. The register must know the name, to delete the file with the class. */
  fileOf(name: string): string {
    return classFileStem(this.classId) + name;
  }

  sendTheme(theme: string | undefined): void {
    this.class.sendTheme(theme);
  }

  renamePupil(from: string, to: string): void {
    this.class.renamePupil(from, to);
    this.renames.emit({ from, to });
  }

  changeClasses(change: (register: ClassRegister) => void): void {
    const { present } = this.register;
    change(this.#register);
    for (const id of this.register.deleted) this.#opened.delete(id);
    this.changes.emit();
    if (this.register.present !== present) this.forgetTables();
  }

  /** Takes every table off the broker and the wall. Those that are connected put themselves back. */
  forgetTables(): void {
    for (const table of [...this.#tables])
      for (const leaf of ['state', 'availability'] as const)
        this.#parts.bus.publish(topicOf(table, leaf), '', { retain: true });
  }

  #open(id: string): SchoolClass {
    const known = this.#opened.get(id);
    if (known) return known;
    const opened = new SchoolClass(id, this.#parts);
    this.#opened.set(id, opened);
    opened.changes.subscribe(() => this.changes.emit());
    opened.book.changes.subscribe(() => this.news.emit());
    return opened;
  }

  /** Puts the round's games at tables, and follows pupils who move theirs. Says whether any has moved. */
  #seat(): boolean {
    const { roll } = this.class;
    const round = presentRound(roll.tournament);
    if (!roll.tournament || !round) return false;
    const { present } = this.register;
    const tables = this.#parts.wall.tables.filter(({ state }) => state.inClass?.class === present);
    const pairings = seat(round.pairings, this.class.pairingResults, tables);
    if (pairings.every((pairing, index) => pairing === round.pairings[index])) return false;
    const tournament = withPresentRound(roll.tournament, { ...round, pairings });
    this.class.setRoll({ ...roll, tournament }, { mayLose: true });
    return true;
  }

  /** Makes the retained messages true. */
  #publish(): void {
    const { present, deleted } = this.register;
    const { orders, roll, pairingResults } = this.class;
    const { tournament } = roll;
    const due = new Map<string, string>();
    const retain = (
      topic: string,
      message: OrdersMessage | PupilsMessage | PairingMessage,
      rules?: Rules,
    ): unknown =>
      due.set(topic, JSON.stringify({ version: versionOf(undefined, rules), ...message }));
    retain(ORDERS_TOPIC, { ...orders, class: present, deleted }, orders.game?.rules);
    retain(PUPILS_TOPIC, { class: present, pupils: this.pupils });
    if (tournament)
      for (const pairing of presentRound(tournament)?.pairings ?? []) {
        const { rules, rounds } = tournament;
        const facts = {
          class: present,
          round: rounds.length,
          done: pairingResults.has(pairing.id),
        };
        retain(pairingTopicOf(pairing.id), { ...pairing, ...facts, rules }, rules);
      }
    this.#retain(due);
  }

  #takeReport(table: string, payload: string): void {
    const report = parseJson(reportSchema, payload);
    const id = report?.class ?? this.register.present;
    // One from another teacher's class waits at its table.
    if (!report || !this.#register.has(id)) return;
    const heard = 'takenBack' in report ? { ...report, table } : this.#listed(table, report);
    if (this.#open(id).hear(heard))
      this.#parts.bus.publish(receiptTopicOf(table), receiptFor(report));
  }

  /** A tablet's clock may be wrong, so only the time that has passed by it is believed. */
  #listed(table: string, report: z.infer<typeof resultSchema>): ListedResult {
    const { version: _version, class: _class, now, ...result } = report;
    const age = Math.min(Math.max(now - result.at, 0), YEAR_MS);
    const at = this.#parts.date().getTime() - age;
    if (!result.verdict) return { ...result, table, at, winner: winnerBySeeds(result) };
    // The stores of a game that was not played out are no score.
    const [south, north] = [uncounted(result.south), uncounted(result.north)];
    return { ...result, table, at, south, north, winner: result.verdict };
  }
}

function uncounted({ name, kind }: ListedResult['south']): ListedResult['south'] {
  return { name, kind };
}
