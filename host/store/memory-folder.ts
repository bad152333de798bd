import { utf8ToBytes } from '@noble/hashes/utils.js';
import { Emitter } from '../base/emitter.ts';
import { Failure } from '../base/errors.ts';
import { phrase } from '../base/phrase.ts';
import { type Claim, type HomeFolder, MAX_FILE_BYTES, UnreadableError } from './home-folder.ts';
import { printable } from './text-file.ts';

export interface MemoryFile {
  readonly name: string;
  readonly text: string;
  readonly writtenAt: number;
}

/** A home folder for one host, which lasts only if someone follows its `changes` and saves them. */
export class MemoryFolder implements HomeFolder {
  /** The name of a file that was written or removed. */
  readonly changes = new Emitter<string>();
  readonly #files: Map<string, MemoryFile>;
  readonly #date: () => Date;
  #lastWrittenAt = Number.NEGATIVE_INFINITY;

  constructor(date: () => Date, files: readonly MemoryFile[] = []) {
    this.#date = date;
    this.#files = new Map(files.map((file) => [file.name, file]));
  }

  get files(): ReadonlyMap<string, MemoryFile> {
    return this.#files;
  }

  pathOf(name: string): string {
    return name;
  }

  has(name: string): boolean {
    return this.#files.has(name);
  }

  read(name: string): Uint8Array {
    const file = this.#files.get(name);
    if (file) return utf8ToBytes(file.text);
    throw new UnreadableError(
      phrase('cannot-read-file', { path: printable(name), why: phrase('disk-no-file') }),
    );
  }

  list(subfolder: string): string[] {
    const prefix = `${subfolder}/`;
    return [...this.#files.keys()]
      .filter((name) => name.startsWith(prefix))
      .map((name) => name.slice(prefix.length));
  }

  stat(name: string): ReturnType<HomeFolder['stat']> {
    const file = this.#files.get(name);
    return file && { size: utf8ToBytes(file.text).length, writtenAt: file.writtenAt };
  }

  replace(name: string, text: string): void {
    if (utf8ToBytes(text).length > MAX_FILE_BYTES) throw new Failure(phrase('disk-over-limit'));
    // Games that are saved within one millisecond must still be listed in their order.
    const now = this.#date().getTime();
    this.#lastWrittenAt =
      now === Math.floor(this.#lastWrittenAt) ? this.#lastWrittenAt + 2 ** -10 : now;
    this.#put({ name, text, writtenAt: this.#lastWrittenAt });
  }

  append(name: string, size: number, text: string): boolean {
    const file = this.#files.get(name);
    if (!file || utf8ToBytes(file.text).length !== size) return false;
    this.replace(name, file.text + text);
    return true;
  }

  move(name: string, to: string): void {
    const file = this.#files.get(name);
    if (!file) throw new Failure(phrase('disk-no-file'));
    this.discard(name);
    this.#put({ ...file, name: to });
  }

  discard(name: string): void {
    if (this.#files.delete(name)) this.changes.emit(name);
  }

  claim(name: string): Claim {
    return { name, renew() {}, release() {} };
  }

  #put(file: MemoryFile): void {
    this.#files.set(file.name, file);
    this.changes.emit(file.name);
  }
}
