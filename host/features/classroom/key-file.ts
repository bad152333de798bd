import * as z from 'zod/mini';
import { Emitter } from '../../base/emitter.ts';
import { Failure } from '../../base/errors.ts';
import { phrase } from '../../base/phrase.ts';
import type { RandomBytes } from '../../base/random.ts';
import { type FileParts, JsonFile } from '../../store/json-file.ts';
import { KEY_PATTERN, newClassKey } from './class-key.ts';

const FORMAT = { version: 1, schema: z.object({ key: z.string().check(z.regex(KEY_PATTERN)) }) };

/** Keeps the key of the pupils' link until the teacher renews it. */
export class KeyFile {
  readonly renewals = new Emitter();
  readonly #file: JsonFile<{ key: string }>;
  readonly #randomBytes: RandomBytes;
  #key: string;

  constructor(parts: FileParts, randomBytes: RandomBytes) {
    this.#file = new JsonFile('class-link-identity.json', FORMAT, parts);
    this.#randomBytes = randomBytes;
    const kept = this.#file.load();
    this.#key = kept?.key ?? newClassKey(randomBytes);
    if (!kept) this.#file.save({ key: this.#key });
  }

  get key(): string {
    return this.#key;
  }

  /** Throws a `Failure` if the new key cannot be saved, since a restart would bring the old one back. */
  renew(): void {
    const key = newClassKey(this.#randomBytes);
    if (!this.#file.save({ key })) throw new Failure(phrase('class-change-unsaved'));
    this.#key = key;
    this.renewals.emit();
  }
}
