import type { Clock } from '../../base/clock.ts';
import { sameItems } from '../../base/lists.ts';
import { type Game, HOLLOWS, type Seeds, seedsIn, startPosition } from '../../engine/index.ts';
import type { Update } from '../../table/table.ts';
import type { Chore } from '../scene.ts';
import { REACTION_MS } from '../timings.ts';
import { choresOfMove, choresToReach, hollowsOf, isPlain } from './chores.ts';

/** The list of chores that will bring the real seeds to the game's position. */
export class ChoreList {
  readonly #clock: Clock;
  #chores: Chore[] = [];
  /** The position that the seeds reach once every chore is done. */
  #target: Seeds;
  #plain = false;
  #since = 0;
  #unreadUntil = -Infinity;
  /** The lists as they were before each "done", since the game last changed. */
  #earlier: Chore[][] = [];
  #layout: number | undefined;

  constructor(game: Game, clock: Clock) {
    this.#clock = clock;
    this.#target = game.position.seeds;
    this.layOut(game);
  }

  get chore(): Chore | undefined {
    return this.#chores[0];
  }

  /** When the present chore came up. */
  get since(): number {
    return this.#since;
  }

  /** Whether a take-back from elsewhere has only just brought the present chore, so that no hand can be answering it yet. */
  get isUnread(): boolean {
    return this.#clock.now() < this.#unreadUntil;
  }

  /** Before the first move of a usual start: the seeds to lay out in each pit. */
  get layout(): number | undefined {
    return this.#layout;
  }

  /** Whether something was said to be done, and could be shown again. */
  get canGoBack(): boolean {
    return this.#earlier.length > 0;
  }

  /** Whether all that is left is the path of a plain move. */
  get onlyPlainPath(): boolean {
    return this.#plain && this.#chores.length === 1;
  }

  follow({ state: { game }, event, via }: Update): void {
    if (event.type === 'swap' || event.type === 'first') return;
    this.#earlier = [];
    this.#layout = undefined;
    if (event.type === 'start') this.layOut(game);
    else if (event.type === 'move') {
      // A move from the board shows that its players had finished with the one before.
      const earlier = via === 'board' ? [] : this.#chores;
      this.#set([...earlier, ...choresOfMove(event, via !== 'board')], isPlain(event));
    } else {
      const unfinished = this.#chores.filter((chore, index) => index === 0 || chore.type === 'fix');
      const laid = this.#chores.find((chore) => chore.type !== 'fix')?.before ?? this.#target;
      this.#set(choresToReach(game.position.seeds, laid, unfinished.flatMap(hollowsOf)));
      if (via !== 'board') this.#unreadUntil = this.#clock.now() + REACTION_MS;
    }
    this.#target = game.position.seeds;
  }

  next(): void {
    this.#leaveFor(this.#chores.slice(1));
  }

  finish(): void {
    this.#leaveFor([]);
  }

  /** Brings back what was last said to be done. */
  back(): void {
    this.#set(this.#earlier.pop() ?? this.#chores, this.#plain);
  }

  /** Starts from a board of which nothing is known. A usual start needs one sentence, and any other position a chore for each hollow. */
  layOut({ rules, position }: Game): void {
    const usual =
      typeof rules.seeds === 'number' && sameItems(startPosition(rules).seeds, position.seeds);
    this.#layout = usual ? seedsIn(position.seeds, 0) : undefined;
    this.#earlier = [];
    this.#target = position.seeds;
    this.#set(choresToReach(position.seeds, position.seeds, usual ? [] : HOLLOWS));
  }

  #leaveFor(chores: Chore[]): void {
    if (this.#chores.length > 0) this.#earlier.push(this.#chores);
    this.#set(chores, this.#plain);
  }

  #set(chores: Chore[], plain = false): void {
    if (chores[0] !== this.#chores[0]) this.#since = this.#clock.now();
    this.#chores = chores;
    this.#unreadUntil = -Infinity;
    this.#plain = plain;
  }
}
