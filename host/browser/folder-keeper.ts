// The store wants each write to be safe when it returns, and a browser saves only later. So the
// folder is in memory, and whatever would show a change waits here until that change is saved.
import { Alarm, type Clock } from '../base/clock.ts';
import { Emitter } from '../base/emitter.ts';
import { type MemoryFile, MemoryFolder } from '../store/memory-folder.ts';
import type { Saving } from '../store/saving.ts';

export const STORAGE_MS = {
  opening: 15_000,
  /** After this, play goes on unsaved. */
  saving: 5000,
  retry: 5000,
} as const;

/** Both reject with the browser's own error. */
export interface FileDatabase {
  /** From then on, no tab that loaded earlier can save. */
  load(): Promise<MemoryFile[]>;
  /** Writes, or removes, all of the `changed` files or none. False if another tab has loaded since. */
  save(files: ReadonlyMap<string, MemoryFile>, changed: Iterable<string>): Promise<boolean>;
}

/**
 * Under `full` and `failing`, saving is tried again. Under `refused` and `newer` it never is, since
 * the files that are there have not been read. `superseded` is the end: another tab has them.
 */
export type StorageState = 'saving' | 'full' | 'failing' | 'refused' | 'newer' | 'superseded';

export class FolderKeeper implements Saving {
  readonly folder: MemoryFolder;
  readonly changes = new Emitter<StorageState>();
  readonly progress = new Emitter();
  readonly #database: FileDatabase;
  readonly #timeout: Alarm;
  readonly #retry: Alarm;
  #state: StorageState;
  /** What has changed since the last save began, and what waits for it. */
  #next = emptyBatch();
  #underWay: Batch | undefined;

  static async open(database: FileDatabase, clock: Clock, date: () => Date): Promise<FolderKeeper> {
    const timeout = new Alarm(clock);
    try {
      const files = await new Promise<MemoryFile[]>((resolve, reject) => {
        timeout.set(STORAGE_MS.opening, reject);
        database.load().then(resolve, reject);
      });
      return new FolderKeeper(database, clock, new MemoryFolder(date, files), 'saving');
    } catch (error) {
      const state = nameOf(error) === 'VersionError' ? 'newer' : 'refused';
      return new FolderKeeper(database, clock, new MemoryFolder(date), state);
    } finally {
      timeout.clear();
    }
  }

  private constructor(
    database: FileDatabase,
    clock: Clock,
    folder: MemoryFolder,
    state: StorageState,
  ) {
    this.folder = folder;
    this.#database = database;
    this.#state = state;
    this.#timeout = new Alarm(clock);
    this.#retry = new Alarm(clock);
    folder.changes.subscribe((name) => {
      // The writes of one move are saved together.
      if (this.#next.names.size === 0) queueMicrotask(() => this.#save());
      this.#next.names.add(name);
    });
  }

  get state(): StorageState {
    return this.#state;
  }

  get status(): Saving['status'] {
    if (this.#state !== 'saving') return 'failing';
    return this.#next.names.size > 0 || this.#underWay ? 'pending' : 'saved';
  }

  /** Does it, in order, once every change so far is saved or cannot be. Once `superseded`, it never does. */
  readonly whenSaved = (action: () => void): void => {
    if (this.#state === 'superseded') return;
    const batch = this.#next.names.size > 0 ? this.#next : this.#underWay;
    if (batch && this.#state === 'saving') batch.waiting.push(action);
    else action();
  };

  /** Finds out now whether another tab has taken over, which the next save would show anyway. */
  check(): void {
    this.#next.checks = true;
    void this.#save();
  }

  async #save(): Promise<void> {
    const batch = this.#next;
    const isNeeded = batch.names.size > 0 || batch.checks;
    if (!isNeeded || this.#underWay || !['saving', 'full', 'failing'].includes(this.#state)) return;
    this.#next = emptyBatch();
    this.#underWay = batch;
    this.#retry.clear();
    this.#timeout.set(STORAGE_MS.saving, () => this.#giveUp('failing'));
    try {
      const isOurs = await this.#database.save(this.folder.files, batch.names);
      this.#become(isOurs ? 'saving' : 'superseded');
      this.#underWay = undefined;
      if (isOurs) for (const action of batch.waiting) action();
      this.progress.emit();
      void this.#save();
    } catch (error) {
      this.#giveUp(nameOf(error) === 'QuotaExceededError' ? 'full' : 'failing');
      this.#underWay = undefined;
      for (const name of batch.names) this.#next.names.add(name);
      this.#retry.set(STORAGE_MS.retry, () => this.check());
    }
  }

  #giveUp(state: 'full' | 'failing'): void {
    this.#become(state);
    for (const batch of [this.#underWay, this.#next])
      for (const action of batch?.waiting.splice(0) ?? []) action();
    this.progress.emit();
  }

  #become(state: StorageState): void {
    this.#timeout.clear();
    if (state === this.#state) return;
    this.#state = state;
    this.changes.emit(state);
  }
}

interface Batch {
  readonly names: Set<string>;
  readonly waiting: (() => void)[];
  checks: boolean;
}

function emptyBatch(): Batch {
  return { names: new Set(), waiting: [], checks: false };
}

function nameOf(error: unknown): string | undefined {
  return error instanceof Error ? error.name : undefined;
}
