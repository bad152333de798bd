import * as z from 'zod/mini';
import { pick, type Random, type RandomBytes, randomHex } from '../../../base/random.ts';
import { type FileParts, JsonFile } from '../../../store/json-file.ts';
import { isGameId } from '../../../table/record.ts';
import { AID_SCHEMAS, nameSchema } from '../../../table/schemas.ts';
import { FIRST_CLASS, NO_ORDERS, shortIdSchema } from '../orders.ts';
import { REPORT_SCHEMAS, RESULT_SCHEMAS } from '../result.ts';
import { countedGameSchema } from './counted-games.ts';

/** They are spelt the same in English, Spanish and French. */
const ANIMALS = 'Boa Cobra Dingo Gecko Ibis Impala Jaguar Kiwi Koala Okapi Panda Puma Wombat Yak';
const MADE_UP = new RegExp(`^(${ANIMALS.replaceAll(' ', '|')}) \\d{3}$`);

/** What a table has for each class. */
export const PLACE_SCHEMAS = {
  title: nameSchema,
  /** The id of the last game from the teacher, and its position if it had one. */
  obeyed: z.optional(z.string()),
  sentPosition: z.optional(z.string()),
  /** The last pairing that the teacher put at this table. */
  seated: z.optional(z.string()),
  /** Those that count. Version 1 has no list. */
  games: z.optional(z.readonly(z.array(countedGameSchema))),
  /** The ids of all the class's games, whether or not they count. Version 1 has no list. */
  saved: z.optional(z.array(z.string().check(z.refine(isGameId)))),
};
export type Place = z.infer<z.ZodMiniObject<typeof PLACE_SCHEMAS>>;

const FORMAT = {
  version: 2,
  schema: z.object({
    /** Proves to the broker that the table is ours. */
    key: z.string().check(z.regex(/^[\da-f]{32}$/)),
    /** It is null until the first orders have come. */
    class: z._default(z.nullable(shortIdSchema), FIRST_CLASS),
    ...PLACE_SCHEMAS,
    // The switches are here so that a reload cannot undo them.
    ...AID_SCHEMAS,
    /** The classes whose places are on the shelf. */
    shelved: z._default(z.array(shortIdSchema), []),
    /** Results for which no receipt has come, the oldest first. */
    unsent: z.array(z.object(RESULT_SCHEMAS)),
    /** Endings that were taken back, for which no receipt has come. */
    takenBack: z._default(z.array(z.object(REPORT_SCHEMAS)), []),
  }),
};

type Enrolment = z.infer<typeof FORMAT.schema>;

/** Holds what a table remembers of its class, and makes that up for a new table. */
export class PupilFile {
  readonly #file: JsonFile<Enrolment>;
  readonly #random: Random;
  readonly #fixedTitle: string | undefined;
  #enrolment: Enrolment;

  /** `host` is the name in this host's files. The table has the `fixedTitle` in every class. */
  constructor(
    host: string,
    parts: FileParts,
    chance: { random: Random; randomBytes: RandomBytes },
    fixedTitle?: string,
  ) {
    this.#file = new JsonFile<Enrolment>(`${host}-pupil-identity.json`, FORMAT, parts);
    const kept = this.#file.load();
    this.#random = chance.random;
    this.#fixedTitle = fixedTitle;
    this.#enrolment = kept ?? {
      ...NO_ORDERS,
      key: randomHex(chance.randomBytes, 16),
      class: null,
      title: madeUpTitle(chance.random),
      games: [],
      saved: [],
      shelved: [],
      unsent: [],
      takenBack: [],
    };
    if (!kept) this.#file.save(this.#enrolment);
    if (fixedTitle) this.change({ title: fixedTitle });
  }

  get enrolment(): Enrolment {
    return this.#enrolment;
  }

  get place(): Place {
    const { title, obeyed, sentPosition, seated, games, saved } = this.#enrolment;
    return { title, obeyed, sentPosition, seated, games, saved };
  }

  change(changes: Partial<Enrolment>): void {
    const changed = { ...this.#enrolment, ...changes };
    if (JSON.stringify(changed) === JSON.stringify(this.#enrolment)) return;
    this.#enrolment = changed;
    this.#file.save(changed);
  }

  /** Moves to another class, and to the `place` that the table had there, if any. */
  enter(id: string, place: Place | undefined, shelved: string[]): void {
    const { key, hints, takeBacks, unsent, takenBack, title: last } = this.#enrolment;
    // A title that the pupils chose may hold their names.
    const neutral = MADE_UP.test(last) ? last : madeUpTitle(this.#random);
    const title = this.#fixedTitle ?? place?.title ?? neutral;
    const always = { key, hints, takeBacks, unsent, takenBack };
    this.#enrolment = { ...always, games: [], saved: [], ...place, class: id, title, shelved };
    this.#file.save(this.#enrolment);
  }
}

function madeUpTitle(random: Random): string {
  return `${pick(random, ANIMALS.split(' '))} ${100 + Math.floor(random() * 900)}`;
}
