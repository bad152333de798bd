import { emitKeypressEvents, type Key } from 'node:readline';
import type { ReadStream, WriteStream } from 'node:tty';
import { Emitter } from '../base/emitter.ts';
import type { Canvas } from './canvas.ts';

export const COLUMNS = 80;
export const ROWS = 24;

// The alternate screen, with no cursor and no wrapping of long lines; and back.
const ENTER = '\x1b[?1049h\x1b[?25l\x1b[?7l\x1b[2J';
const LEAVE = '\x1b[0m\x1b[?7h\x1b[?25h\x1b[?1049l';

/** Takes over the terminal, and gives it back as it was, however the process ends. */
export class Screen {
  /** A character in lower case, or the name of a key. Ctrl-C and Ctrl-D come as `q`. */
  readonly keys = new Emitter<string>();
  readonly #input: ReadStream;
  readonly #output: WriteStream;
  readonly #depth: number;
  #shown: string[] = [];
  #open = false;

  constructor(input: ReadStream, output: WriteStream) {
    this.#input = input;
    this.#output = output;
    this.#depth = process.env.NO_COLOR ? 1 : output.getColorDepth();
    emitKeypressEvents(input);
  }

  open(): void {
    this.#open = true;
    this.#shown = [];
    this.#input.setRawMode(true).on('keypress', this.#onKey).resume();
    this.#output.on('resize', this.#onResize).write(ENTER);
    process.once('exit', this.close);
  }

  readonly close = (): void => {
    if (!this.#open) return;
    this.#open = false;
    process.off('exit', this.close);
    this.#output.off('resize', this.#onResize).write(LEAVE);
    this.#input.off('keypress', this.#onKey).setRawMode(false).pause();
  };

  get isOpen(): boolean {
    return this.#open;
  }

  /** There is room for a canvas. A terminal that does not know its size says 0. */
  get fits(): boolean {
    return (this.#output.columns || COLUMNS) >= COLUMNS && (this.#output.rows || ROWS) >= ROWS;
  }

  /** Writes only the lines that have changed. */
  show(canvas: Canvas): void {
    if (!this.#open || this.#output.writableNeedDrain) return;
    const lines = this.fits
      ? canvas.lines(this.#depth)
      : [`Make this window ${COLUMNS}x${ROWS}, or press q.`];
    const changes = lines
      .map((line, row) => (line === this.#shown[row] ? '' : `\x1b[${row + 1}H${line}\x1b[K`))
      .join('');
    this.#shown = lines;
    if (changes) this.#output.write(changes);
  }

  /** Shows plain text that the terminal wraps by itself, so that a long line can be copied whole. */
  showText(text: string): void {
    if (!this.#open || this.#shown[0] === text) return;
    this.#shown = [text];
    this.#output.write(`\x1b[2J\x1b[H\x1b[?7h${text.replaceAll('\n', '\r\n')}\x1b[?7l`);
  }

  readonly #onKey = (char: string | undefined, key: Key): void => {
    if (key.ctrl && (key.name === 'c' || key.name === 'd')) this.keys.emit('q');
    // Node marks Escape itself as a meta key.
    else if (key.name === 'escape' || (!key.ctrl && !key.meta))
      this.keys.emit(key.name ?? char ?? '');
  };

  readonly #onResize = (): void => {
    this.#shown = [];
    this.#output.write('\x1b[2J');
  };
}
