// An analyzer for a thread that shares no memory, and so hears nothing while it works. It does
// what is long a slice at a time, and builds its endgame table itself, between questions.

import { Alarm, type Clock } from '../base/clock.ts';
import type { Rules } from '../engine/index.ts';
import { Analyzer } from './analyzer.ts';
import { type AnalyzerJob, answerJob } from './jobs.ts';
import { endgameOf } from './levels.ts';
import { fillLayer, tableSize } from './solver/endgames.ts';
import { type Variant, variantOf } from './solver/variant.ts';

/** The longest that a question waits for pondering or for the table. */
const SLICE_MS = 40;
/** Each further seed takes 1.7 times as long as the last, so a slow device stops at a smaller table. */
const LAST_LAYER_BEGINS_BY_MS = 6000;

export interface TableSizes {
  /** The most seeds in the endgame table. */
  readonly seeds: number;
  readonly megabytes: number;
}

/** With the solver's second table, these come to 92, 54 and 24 MB. Most browsers do not tell their memory. */
export function tableSizesFor(deviceGigabytes = 4): TableSizes {
  if (deviceGigabytes >= 8) return { seeds: 17, megabytes: 32 };
  return deviceGigabytes >= 4 ? { seeds: 16, megabytes: 16 } : { seeds: 14, megabytes: 8 };
}

export class SlicedAnalyzer {
  readonly #sizes: TableSizes;
  readonly #clock: Clock;
  readonly #answer: (answer: unknown) => void;
  readonly #next: Alarm;
  #analyzer: Analyzer;
  #variant: Variant | undefined;
  #building: Iterator<unknown> | undefined;
  #builtForMs = 0;
  #pondering: AnalyzerJob | undefined;

  /** `clock` is that of the jobs' deadlines. */
  constructor(sizes: TableSizes, clock: Clock, answer: (answer: unknown) => void) {
    this.#sizes = sizes;
    this.#clock = clock;
    this.#answer = answer;
    this.#next = new Alarm(clock);
    this.#analyzer = new Analyzer(sizes);
  }

  ask(job: AnalyzerJob): void {
    const { question } = job;
    const needsTable =
      question.type === 'choose' ? endgameOf(question.level) > 0 : question.type !== 'trial';
    if (needsTable) this.#prepare(job.rules);
    // A review's questions are so short that the wait for a slice could take all their time.
    const deadline = job.deadline + (this.#building && question.type === 'assess' ? SLICE_MS : 0);
    if (question.type === 'ponder') this.#pondering = job;
    else
      this.#answer(
        answerJob(
          this.#analyzer,
          { ...job, deadline },
          () => this.#clock.now(),
          () => false,
        ),
      );
    this.#goOn();
  }

  /** Only pondering is still under way by the time that this can be heard. */
  cancel(id: number): void {
    if (this.#pondering?.id === id) this.#endPondering();
  }

  #prepare(rules: Rules): void {
    const variant = variantOf(rules);
    if (!variant || variant === this.#variant) return;
    // The tables of the last variant go with their analyzer.
    this.#variant = variant;
    this.#analyzer = new Analyzer(this.#sizes);
    this.#builtForMs = 0;
    this.#building = this.#build(variant);
  }

  *#build(variant: Variant): Generator<unknown> {
    const most = this.#sizes.seeds;
    let shares: Uint8Array;
    try {
      shares = new Uint8Array(tableSize(most));
    } catch {
      // With no memory for it, the solver makes do with its own small table.
      return;
    }
    for (let seeds = 1; seeds <= most && this.#builtForMs < LAST_LAYER_BEGINS_BY_MS; seeds++) {
      const endgames = { variant, seeds, shares };
      yield* fillLayer(endgames, seeds);
      this.#analyzer.useEndgames(endgames);
    }
  }

  #goOn(): void {
    if (this.#building || this.#pondering) this.#next.set(0, () => this.#slice());
  }

  /** The table comes first, since it shortens every proof. */
  #slice(): void {
    const now = (): number => this.#clock.now();
    const began = now();
    const isOver = (): boolean => now() >= began + SLICE_MS;
    if (this.#building) {
      while (this.#building && !isOver())
        if (this.#building.next().done) this.#building = undefined;
      this.#builtForMs += now() - began;
    } else if (this.#pondering) {
      // The solver keeps what it has proven, so the next slice is soon back where this one stopped.
      answerJob(this.#analyzer, this.#pondering, now, isOver);
      if (!isOver() || now() >= this.#pondering.deadline) this.#endPondering();
    }
    this.#goOn();
  }

  #endPondering(): void {
    this.#pondering = undefined;
    this.#answer(undefined);
  }
}
