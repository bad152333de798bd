import * as z from 'zod/mini';
import { pick, type Random, type RandomBytes, randomHex } from '../../base/random.ts';
import { type FileParts, JsonFile } from '../../store/json-file.ts';
import { AID_SCHEMAS, nameSchema } from '../../table/schemas.ts';
import type { InClass } from '../../table/table.ts';
import { type CountedGame, countedGameSchema } from './counted-games.ts';
import { NO_ORDERS } from './orders.ts';
import { type GameResult, REPORT_SCHEMAS, RESULT_SCHEMAS, type Report } from './result.ts';

/** They are spelt the same in English, Spanish and French. */
const ANIMALS = 'Boa Cobra Dingo Gecko Ibis Impala Jaguar Kiwi Koala Okapi Panda Puma Wombat Yak';
const MADE_UP = new RegExp(`^(${ANIMALS.replaceAll(' ', '|')}) \\d{3}$`);

/** What a table remembers of its class. The switches are here so that a reload cannot undo them. */
export interface Enrolment extends InClass {
  /** Proves to the broker that the table is ours. */
  readonly key: string;
  /** Of the last game from the teacher, if it had one. */
  readonly sentPosition?: string;
  /** Results for which no receipt has come, the oldest first. */
  readonly unsent: readonly GameResult[];
  /** Endings that were taken back, for which no receipt has come. */
  readonly takenBack: readonly Report[];
  /** Version 1 has none. */
  readonly games?: readonly CountedGame[];
  /** From the last orders. It is null until the first have come. */
  readonly cleared?: string | null;
}

const FORMAT = {
  version: 2,
  schema: z.object({
    key: z.string().check(z.regex(/^[\da-f]{32}$/)),
    title: nameSchema,
    ...AID_SCHEMAS,
    obeyed: z.optional(z.string()),
    sentPosition: z.optional(z.string()),
    unsent: z.array(z.object(RESULT_SCHEMAS)),
    takenBack: z._default(z.array(z.object(REPORT_SCHEMAS)), []),
    games: z.optional(z.array(countedGameSchema)),
    cleared: z.optional(z.nullable(z.string())),
  }),
};

/** Holds the enrolment, and makes one up for a new table. */
export class PupilFile {
  readonly #file: JsonFile<Enrolment>;
  readonly #random: Random;
  #enrolment: Enrolment;

  /** `host` is what this host's files go by. */
  constructor(
    host: string,
    parts: FileParts,
    chance: { random: Random; randomBytes: RandomBytes },
  ) {
    this.#file = new JsonFile<Enrolment>(`${host}-pupil-identity.json`, FORMAT, parts);
    const kept = this.#file.load();
    this.#random = chance.random;
    this.#enrolment = kept ?? {
      ...NO_ORDERS,
      key: randomHex(chance.randomBytes, 16),
      title: madeUpTitle(chance.random),
      unsent: [],
      takenBack: [],
      games: [],
      cleared: null,
    };
    if (!kept) this.#file.save(this.#enrolment);
  }

  get enrolment(): Enrolment {
    return this.#enrolment;
  }

  change(changes: Partial<Enrolment>): void {
    const changed = { ...this.#enrolment, ...changes };
    if (JSON.stringify(changed) === JSON.stringify(this.#enrolment)) return;
    this.#enrolment = changed;
    this.#file.save(changed);
  }

  /** A title that the pupils chose may hold their names. */
  forgetTitle(): void {
    if (!MADE_UP.test(this.#enrolment.title)) this.change({ title: madeUpTitle(this.#random) });
  }
}

function madeUpTitle(random: Random): string {
  return `${pick(random, ANIMALS.split(' '))} ${100 + Math.floor(random() * 900)}`;
}
