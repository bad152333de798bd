import type { Cancel } from '../base/clock.ts';
import type { Source } from '../base/emitter.ts';
import { SIDES } from '../engine/index.ts';
import { allows, isLevel, playsHere, seatsOf, type Table } from '../table/table.ts';
import type { AsyncAnalyzer } from './async-analyzer.ts';

interface PondererOptions {
  readonly table: Table;
  readonly analyzer: Pick<AsyncAnalyzer, 'ponder'>;
  /** A hint has been asked for. */
  readonly hints: Source<void>;
  /** The table's computer players think on this host. */
  readonly hosted: boolean;
}

/** After a hint, the next one is prepared for this many moves: a game or two. */
export const HINT_ACTIVE_MOVES = 80;

/** Has the analyzer think while a person does: for `master`, and for a hint once hints are in use. */
export class Ponderer {
  readonly #options: PondererOptions;
  #subscriptions: Cancel[] = [];
  #pondering: AbortController | undefined;
  #hintMovesLeft = 0;

  constructor(options: PondererOptions) {
    this.#options = options;
  }

  start(): void {
    const { table, hints } = this.#options;
    this.#subscriptions = [
      table.updates.subscribe(({ event }) => {
        if (event.type === 'status') return;
        this.#hintMovesLeft--;
        this.#forget();
        this.#ponder();
      }),
      hints.subscribe(() => {
        this.#hintMovesLeft = HINT_ACTIVE_MOVES;
        this.#ponder();
      }),
    ];
    this.#ponder();
  }

  stop(): void {
    for (const cancel of this.#subscriptions) cancel();
    this.#forget();
  }

  #forget(): void {
    this.#pondering?.abort();
    this.#pondering = undefined;
  }

  #ponder(): void {
    const { table, analyzer, hosted } = this.#options;
    const { state } = table;
    const { toMove } = state.game.position;
    const seats = seatsOf(state);
    if (this.#pondering || !toMove || isLevel(seats[toMove].kind)) return;
    const forMaster = hosted && SIDES.some((side) => seats[side].kind === 'master');
    const forHint = this.#hintMovesLeft > 0 && allows(state, 'hints') && playsHere(state, toMove);
    if (!forMaster && !forHint) return;
    this.#pondering = new AbortController();
    analyzer.ponder(state.game, this.#pondering.signal);
  }
}
