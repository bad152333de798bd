// Two threads on one proof. Both follow a position's first move. Of its other moves, each puts off
// any that the other thread is in, and so finds it proven in their common table (as in ABDADA).
// The signals here only steer: read at the worst moment, they waste time and falsify nothing.
import type { Endgames } from './endgames.ts';
import type { Row } from './rows.ts';
import { NEAR_BYTES, tableBytes } from './transpositions.ts';

type Role = 'leader' | 'assistant';

/** It outlasts a change of variant, since a table that is dropped may stay in memory for minutes. */
export interface TeamMemory {
  readonly table: SharedArrayBuffer;
  readonly nearTables: Readonly<Record<Role, SharedArrayBuffer>>;
  readonly signals: Int32Array;
}

/** A thread that runs `assist`. */
export interface Assistant {
  readonly memory: TeamMemory;
  /** From its next question on, it plays by this table's variant. */
  useEndgames(endgames: Endgames): void;
}

export interface Question {
  readonly mine: readonly number[];
  readonly theirs: readonly number[];
  readonly need: number;
}

// The signals. `SERIAL` goes up when a question is asked and when it is withdrawn, so is odd between.
const SERIAL = 0;
const ANSWERED = 1;
const NEED = 2;
const PITS = 3;
/** The assistant's nodes, in 1,024s. */
const NODES = 15;
/** From here, each thread has so many places for hashes of the positions that it is in. */
const MARKS = 16;
const PLACES = 1024;

export function teamMemory(megabytes: number): TeamMemory {
  return {
    table: new SharedArrayBuffer(tableBytes(megabytes)),
    nearTables: {
      leader: new SharedArrayBuffer(NEAR_BYTES),
      assistant: new SharedArrayBuffer(NEAR_BYTES),
    },
    signals: new Int32Array(new SharedArrayBuffer(4 * (MARKS + 2 * PLACES))),
  };
}

export function markOf(own: Row, other: Row): number {
  return Math.imul(own ^ Math.imul(other, 0x2c1b3c6d), 0x297a2d39) | 1;
}

/** One thread's end of the signals. */
export class Teammate {
  readonly table: SharedArrayBuffer;
  readonly nearTable: SharedArrayBuffer;
  readonly #signals: Int32Array;
  readonly #own: number;
  readonly #other: number;

  constructor({ table, nearTables, signals }: TeamMemory, role: Role) {
    this.table = table;
    this.nearTable = nearTables[role];
    this.#signals = signals;
    this.#own = role === 'leader' ? MARKS : MARKS + PLACES;
    this.#other = role === 'leader' ? MARKS + PLACES : MARKS;
  }

  enter(mark: number): void {
    this.#signals[this.#own + (mark >>> 22)] = mark;
  }

  leave(mark: number): void {
    this.#signals[this.#own + (mark >>> 22)] = 0;
  }

  isOtherIn(mark: number): boolean {
    return this.#signals[this.#other + (mark >>> 22)] === mark;
  }

  get assistantsNodes(): number {
    return 1024 * Atomics.load(this.#signals, NODES);
  }

  /** Has the assistant work on the question for as long as `search` does, which is told if it has the answer. */
  lead<T>({ mine, theirs, need }: Question, search: (isAnswered: () => boolean) => T): T {
    const signals = this.#signals;
    signals.set([need, ...mine, ...theirs], NEED);
    const serial = (Atomics.add(signals, SERIAL, 1) + 1) | 0;
    Atomics.notify(signals, SERIAL);
    try {
      return search(() => Atomics.load(signals, ANSWERED) === serial);
    } finally {
      Atomics.add(signals, SERIAL, 1);
      this.#leaveAll();
    }
  }

  /** Blocks this thread for good, and gives each of the leader's questions to `search`. */
  follow(
    search: (
      question: Question,
      isWithdrawn: () => boolean,
    ) => { answered: boolean; nodes: number },
  ): never {
    const signals = this.#signals;
    for (let nodes = 0; ; ) {
      const serial = Atomics.load(signals, SERIAL);
      if (serial & 1) {
        const pits = [...signals.subarray(PITS, PITS + 12)];
        const question = {
          mine: pits.slice(0, 6),
          theirs: pits.slice(6),
          need: signals[NEED] ?? 0,
        };
        const done = search(question, () => Atomics.load(signals, SERIAL) !== serial);
        if (done.answered) Atomics.store(signals, ANSWERED, serial);
        this.#leaveAll();
        nodes += done.nodes;
        Atomics.store(signals, NODES, nodes / 1024);
      }
      Atomics.wait(signals, SERIAL, serial);
    }
  }

  #leaveAll(): void {
    this.#signals.fill(0, this.#own, this.#own + PLACES);
  }
}
