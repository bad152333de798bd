import * as z from 'zod/mini';
import { reasonOf } from '../../../base/errors.ts';
import { RULE_SETS } from '../../../engine/index.ts';
import { type FileParts, JsonFile } from '../../../store/json-file.ts';
import { gameFileOf } from '../../../store/saved-games.ts';
import type { LocalTable } from '../../../table/local-table.ts';
import { TWO_HUMANS } from '../../../table/opening.ts';
import { wasPlayed } from '../../../table/record.ts';
import { classFileOf } from './class-file.ts';
import { PLACE_SCHEMAS, type PupilFile } from './pupil-file.ts';

const MAX_SAVED = 2000;
const FORMAT = {
  version: 1,
  /** `game` was in play. */
  schema: z.object({ place: z.object(PLACE_SCHEMAS), game: z.optional(z.string()) }),
};

interface ShelfParts extends FileParts {
  /** The name in this host's files. */
  readonly host: string;
  readonly file: PupilFile;
  readonly table: LocalTable;
}

/**
 * Keeps the games and names of a class that is not in the room out of sight, until it is back or deleted.
 * Each step can be done again, so the next orders finish a change that was cut short.
 */
export class ClassShelf {
  readonly #parts: ShelfParts;

  constructor(parts: ShelfParts) {
    this.#parts = parts;
  }

  /** These saved games are the present class's. */
  adopt(ids: readonly string[]): void {
    const { file } = this.#parts;
    file.change({ saved: [...new Set([...(file.place.saved ?? []), ...ids])].slice(-MAX_SAVED) });
  }

  /** Brings the table in line with the class that is in the room. */
  follow(present: string, deleted: readonly string[]): void {
    const { file } = this.#parts;
    const last = file.enrolment.class;
    if (last === null) file.change({ class: present });
    else if (last !== present) {
      this.#putAway(last);
      const shelved = [...new Set([...file.enrolment.shelved, last])];
      file.enter(present, this.#placeFile(present).load()?.place, shelved);
    }
    for (const id of file.enrolment.shelved) {
      if (id === present) this.#takeDown(id);
      else if (deleted.includes(id)) this.#delete(id);
    }
  }

  #putAway(id: string): void {
    const { file, table } = this.#parts;
    const { place } = file;
    const game = wasPlayed(table.state) ? table.savedAs : undefined;
    this.#placeFile(id).save({ place, game });
    table.startAfresh({ rules: RULE_SETS.kalah, seats: TWO_HUMANS, first: 'south' });
    for (const saved of place.saved ?? [])
      this.#move(gameFileOf(saved), this.#pathOf(id, gameFileOf(saved)));
  }

  #takeDown(id: string): void {
    const { home, table } = this.#parts;
    const { game } = this.#placeFile(id).load() ?? {};
    const moved = this.#gamesOf(id).map(
      (name) => home.has(name) || this.#move(this.#pathOf(id, name), name),
    );
    if (game && !wasPlayed(table.state)) table.reopen(game);
    if (moved.every(Boolean)) this.#empty(id);
  }

  #delete(id: string): void {
    const { home } = this.#parts;
    // Other features keep their players' files there too.
    for (const name of home.list(this.#pathOf(id, '').slice(0, -1)))
      if (name !== 'games') home.discard(this.#pathOf(id, name));
    this.#empty(id);
  }

  #empty(id: string): void {
    const { home, file } = this.#parts;
    for (const name of [...this.#gamesOf(id), 'place.json']) home.discard(this.#pathOf(id, name));
    file.change({ shelved: file.enrolment.shelved.filter((other) => other !== id) });
  }

  /** Says whether nothing is left at `from`. */
  #move(from: string, to: string): boolean {
    const { home, say } = this.#parts;
    try {
      if (home.has(from)) home.move(from, to);
    } catch (error) {
      say(reasonOf(error));
    }
    return !home.has(from);
  }

  #gamesOf(id: string): string[] {
    return this.#parts.home.list(this.#pathOf(id, 'games')).map((name) => `games/${name}`);
  }

  #placeFile(id: string): JsonFile<z.infer<typeof FORMAT.schema>> {
    return new JsonFile(this.#pathOf(id, 'place.json'), FORMAT, this.#parts);
  }

  #pathOf(id: string, name: string): string {
    return classFileOf(this.#parts.host, id, name);
  }
}
