import * as z from 'zod/mini';
import { Emitter } from '../../../base/emitter.ts';
import { Failure, InputError } from '../../../base/errors.ts';
import { phrase } from '../../../base/phrase.ts';
import { type RandomBytes, randomHex } from '../../../base/random.ts';
import { formatPosition, parsePosition, SIDES } from '../../../engine/index.ts';
import { type FileParts, JsonFile } from '../../../store/json-file.ts';
import { type Chance, openGame, TWO_HUMANS } from '../../../table/opening.ts';
import { isLevel } from '../../../table/table.ts';
import { sameName } from '../../../text/names.ts';
import { NO_ORDERS, ORDERS_SCHEMAS, type Orders, type SentGame } from '../orders.ts';
import type { Report } from '../result.ts';
import { isSettled, type PairingResults, pairingResultsOf } from '../tournament/tournament.ts';
import { classFileStem } from './class-register.ts';
import { checkVerdict, type ListedResult, resultIdOf, type Verdict } from './listed-result.ts';
import { ResultBook } from './result-book.ts';
import { ROLL_FORMAT, type Roll, withPupilRenamed } from './roll.ts';

export interface ClassParts extends FileParts, Chance {
  readonly randomBytes: RandomBytes;
}

const ORDERS_FORMAT = { version: 2, schema: z.object(ORDERS_SCHEMAS) };

/** One class's orders, pupils, tournament and results. They all outlast a restart. */
export class SchoolClass {
  /** The orders or the roll have changed. */
  readonly changes = new Emitter();
  readonly book: ResultBook;
  readonly parts: ClassParts;
  readonly #ordersFile: JsonFile<Orders>;
  readonly #rollFile: JsonFile<Roll>;
  #orders: Orders;
  #roll: Roll;
  #pairingResults: PairingResults | undefined;

  constructor(id: string, parts: ClassParts) {
    const stem = classFileStem(id);
    this.parts = parts;
    this.book = new ResultBook(stem, parts);
    this.#ordersFile = new JsonFile<Orders>(`${stem}orders.json`, ORDERS_FORMAT, parts);
    this.#rollFile = new JsonFile(`${stem}pupils.json`, ROLL_FORMAT, parts);
    this.#orders = this.#ordersFile.load() ?? NO_ORDERS;
    this.#roll = this.#rollFile.load() ?? { pupils: [] };
    for (const source of [this.changes, this.book.changes])
      source.subscribe(() => {
        this.#pairingResults = undefined;
      });
  }

  get orders(): Orders {
    return this.#orders;
  }

  get roll(): Roll {
    return this.#roll;
  }

  get pairingResults(): PairingResults {
    this.#pairingResults ??= pairingResultsOf(this.#roll.tournament, this.book.results);
    return this.#pairingResults;
  }

  /** They hold for this lesson even if they cannot be saved. */
  order(changes: Partial<Orders>): void {
    this.#orders = { ...this.#orders, ...changes };
    this.#ordersFile.save(this.#orders);
    this.changes.emit();
  }

  /** Throws an `InputError` if no table could start that game. */
  send({ rules, position: written }: Omit<SentGame, 'id'>): void {
    const position = written === undefined ? undefined : parsePosition(written);
    openGame({ rules, position, seats: TWO_HUMANS, first: 'south' }, this.parts);
    const id = randomHex(this.parts.randomBytes, 8);
    const game = { id, rules, ...(position && { position: formatPosition(position) }) };
    this.order({ game, theme: undefined });
  }

  /** It takes the place of a game that is being sent. Without one, no theme is sent. */
  sendTheme(name: string | undefined): void {
    const id = randomHex(this.parts.randomBytes, 8);
    this.order(name ? { theme: { id, name }, game: undefined } : { theme: undefined });
  }

  /** Throws a `Failure` if it cannot be saved, unless a restart `mayLose` the change. */
  setRoll(roll: Roll, { mayLose = false } = {}): void {
    if (!this.#rollFile.save(roll) && !mayLose) throw new Failure(phrase('class-change-unsaved'));
    this.#roll = roll;
    this.changes.emit();
  }

  /** In the list, the tournament and the results. */
  renamePupil(from: string, to: string): void {
    const roll = withPupilRenamed(this.#roll, from, to);
    this.book.rewrite((result) => {
      const side = SIDES.find(
        (each) => !isLevel(result[each].kind) && sameName(result[each].name, from),
      );
      return side ? { ...result, [side]: { ...result[side], name: to } } : result;
    });
    this.setRoll(roll);
  }

  /** Takes what a table says of a game. Says whether the table may forget it. */
  hear(report: ListedResult | (Report & { readonly table: string })): boolean {
    const { book } = this;
    // Later rounds were paired by it.
    if (isSettled(this.#roll.tournament, book.find(resultIdOf(report))?.pairing))
      return book.saveAgain();
    return 'winner' in report ? book.note(report) : book.takeBack(report);
  }

  /** Adds a game that was played at no table. `rules` is their name. */
  typeIn(verdict: Verdict, rules: string, pairing?: string): void {
    checkVerdict(verdict);
    const { randomBytes, date } = this.parts;
    this.book.put({
      table: '',
      game: randomHex(randomBytes, 8),
      revision: 0,
      at: date().getTime(),
      rules,
      ownPosition: false,
      south: { ...verdict.south, kind: 'human' },
      north: { ...verdict.north, kind: 'human' },
      winner: verdict.winner,
      pairing,
      byTeacher: 'typed',
    });
  }

  correct(id: string, verdict: Verdict): void {
    const known = this.book.find(id);
    if (!known) throw new InputError(phrase('result-gone'));
    checkVerdict(verdict);
    this.book.put({
      ...known,
      south: { ...verdict.south, kind: known.south.kind },
      north: { ...verdict.north, kind: known.north.kind },
      winner: verdict.winner,
      byTeacher: known.byTeacher ?? 'corrected',
    });
  }
}
