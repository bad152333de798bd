import type { Clock } from '../../base/clock.ts';
import { type Game, HOLLOWS, type Hollow, type Seeds, startPosition } from '../../engine/index.ts';
import type { Update } from '../../table/table.ts';
import type { Chore } from '../scene.ts';
import { choresOfMove, choresToReach, hollowsOf, isPlain } from './chores.ts';

/** The list of chores that will bring the real seeds to the game's position. */
export class Guide {
  readonly #clock: Clock;
  #chores: Chore[] = [];
  /** The position that the seeds reach once every chore is done. */
  #target: Seeds;
  #plain = false;
  #since = 0;

  /** What lies on the board is unknown, unless the game is at a start that anyone can lay out. */
  constructor(game: Game, clock: Clock) {
    this.#clock = clock;
    this.#target = game.position.seeds;
    this.#layOut(game);
  }

  get chore(): Chore | undefined {
    return this.#chores[0];
  }

  /** When the present chore came up. */
  get since(): number {
    return this.#since;
  }

  /** All that is left is the path of a plain move. */
  get onlyPlainPath(): boolean {
    return this.#plain && this.#chores.length === 1;
  }

  follow({ state: { game }, event, via }: Update): void {
    if (event.type === 'start') this.#layOut(game);
    else if (event.type === 'move') {
      // A move from the board shows that its players had finished with the one before.
      const earlier = via === 'board' ? [] : this.#chores;
      this.#set([...earlier, ...choresOfMove(event, via !== 'board')], isPlain(event));
    } else if (event.type !== 'swap' && event.type !== 'first') {
      const unfinished = this.#chores.filter((chore, index) => index === 0 || chore.type === 'fix');
      const laid = this.#chores.find((chore) => chore.type !== 'fix')?.before ?? this.#target;
      this.#set(choresToReach(game.position.seeds, laid, unfinished.flatMap(hollowsOf)));
    }
    this.#target = game.position.seeds;
  }

  next(): void {
    this.#set(this.#chores.slice(1), this.#plain);
  }

  finish(): void {
    this.#set([]);
  }

  #layOut({ rules, position }: Game): void {
    const usual =
      typeof rules.seeds === 'number' &&
      startPosition(rules).seeds.join() === position.seeds.join();
    const doubtful: readonly Hollow[] = usual ? [] : HOLLOWS;
    this.#set(choresToReach(position.seeds, position.seeds, doubtful));
  }

  #set(chores: Chore[], plain = false): void {
    if (chores[0] !== this.#chores[0]) this.#since = this.#clock.now();
    this.#chores = chores;
    this.#plain = plain;
  }
}
