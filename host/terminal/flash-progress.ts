import type { Phrase } from '../base/phrase.ts';
import type { FlashView } from '../board/flash/flash.ts';
import { english } from '../words/english.ts';

const BAR_CELLS = 30;
const LABEL_COLUMNS = 'Reading back '.length;
/** The label, the brackets and the percentage, and one spare so that the line never wraps. */
const OTHER_COLUMNS = LABEL_COLUMNS + '[] 100% '.length;
const LINES_PER_STAGE = 4;

interface Output {
  readonly isTTY?: boolean;
  readonly columns?: number;
  write(text: string): unknown;
}

/** A bar that is redrawn in a terminal, and a plain line at each quarter anywhere else. */
export class FlashProgress implements FlashView {
  readonly #output: Output;
  #inBar = false;

  constructor(output: Output) {
    this.#output = output;
  }

  say(message: Phrase): void {
    this.#print(english(message));
  }

  progress(stage: Phrase, done: number, total: number): void {
    const label = english(stage);
    const share = (parts: number, count = done): number => Math.floor((parts * count) / total);
    if (this.#output.isTTY) {
      const room = (this.#output.columns || Infinity) - OTHER_COLUMNS;
      const cells = Math.max(0, Math.min(BAR_CELLS, room));
      const bar = '#'.repeat(share(cells)).padEnd(cells, '.');
      this.#output.write(`\r${label.padEnd(LABEL_COLUMNS)}[${bar}] ${share(100)}%`);
      this.#inBar = true;
      if (done === total) this.endBar();
    } else if (share(LINES_PER_STAGE) > share(LINES_PER_STAGE, done - 1)) {
      this.#print(`${label} ${(100 / LINES_PER_STAGE) * share(LINES_PER_STAGE)}%`);
    }
  }

  #print(line: string): void {
    this.endBar();
    this.#output.write(`${line}\n`);
  }

  /** Moves off an unfinished bar, so that what follows has a line of its own. */
  endBar(): void {
    if (this.#inBar) this.#output.write('\n');
    this.#inBar = false;
  }
}
