import type { Cancel } from '../../base/clock.ts';
import { Emitter } from '../../base/emitter.ts';
import { sameItems } from '../../base/lists.ts';
import { opponent, type Side, startPosition, winnerOf } from '../../engine/index.ts';
import type { FileParts } from '../../store/json-file.ts';
import { PlayerBook } from '../../store/player-book.ts';
import { isLevel, type Level, seatsOf, type Table, type Update } from '../../table/table.ts';
import { type Climber, LADDER_FILE, LADDER_FORMAT } from './ladder-file.ts';

interface LadderParts extends FileParts {
  readonly table: Table;
  /** Where a file of this name is kept, which at a table in a class depends on the class. */
  fileOf(name: string): string;
}

/** Keeps, by player's name, which computer opponents have been beaten at this host. */
export class Ladder {
  readonly book: PlayerBook<Climber>;
  /** Someone has beaten an opponent for the first time. `against` is the side that it played. */
  readonly climbs = new Emitter<Climber & { readonly against: Side }>();
  readonly #table: Table;
  #unsubscribe: Cancel | undefined;

  constructor(parts: LadderParts) {
    this.#table = parts.table;
    this.book = new PlayerBook(LADDER_FORMAT, () => parts.fileOf(LADDER_FILE), parts);
  }

  start(): void {
    this.#unsubscribe = this.#table.updates.subscribe((update) => this.#follow(update));
  }

  stop(): void {
    this.#unsubscribe?.();
  }

  beatenBy(name: string): Level[] {
    return this.book.find(name)?.beaten ?? [];
  }

  #follow(update: Update): void {
    this.book.refresh();
    const win = winIn(update);
    if (!win) return;
    const { name, level, against } = win;
    const before = this.beatenBy(name);
    this.book.add({ name, beaten: [level] });
    if (!before.includes(level)) this.climbs.emit({ name, beaten: this.beatenBy(name), against });
  }
}

/**
 * A person's win over a computer, if a move made here has just brought one. A board alone plays only
 * the nearest level, and anyone can win from a position that was set up, so neither counts.
 */
function winIn({
  state,
  event,
}: Update): { name: string; level: Level; against: Side } | undefined {
  const { rules, start, position } = state.game;
  const side = winnerOf(position);
  if (event.type !== 'move' || (side !== 'south' && side !== 'north')) return undefined;
  if (!sameItems(start.seeds, startPosition(rules).seeds)) return undefined;
  const seats = seatsOf(state);
  const [{ name, kind }, { kind: level }] = [seats[side], seats[opponent(side)]];
  return kind === 'human' && isLevel(level) ? { name, level, against: opponent(side) } : undefined;
}
