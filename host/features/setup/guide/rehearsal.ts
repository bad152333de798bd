import { parseFlaws } from '../../../../sim/flaws.ts';
import { PracticeBoard } from '../../../../sim/practice-board.ts';
import { Alarm } from '../../../base/clock.ts';
import { Emitter } from '../../../base/emitter.ts';
import { type Color, inputOfLight } from '../../../board/board.ts';
import type { Platform } from '../../../context/platform.ts';
import type { Hollow } from '../../../engine/index.ts';
import { MemoryFolder } from '../../../store/memory-folder.ts';

const MISWIRING = 'shuffled, zigzag, rgb';
/** Something for the doctor to find. */
const BREAKAGE = 'dead:N3, dark:S5';
const FRAME_MS = 30;

/** The practice board, as someone who sits at it sees it. */
export interface PracticeView {
  readonly pixels: readonly Color[];
  readonly plugged: boolean;
  readonly broken: boolean;
}

/**
 * What the guide is rehearsed on: a blank, miswired practice board, and a platform that uses it as
 * the physical board and saves nothing.
 */
export class Rehearsal {
  readonly changes = new Emitter<PracticeView>();
  readonly platform: Platform;
  readonly #board: PracticeBoard;
  readonly #frame: Alarm;
  #broken = false;
  #shown = '';

  /** What a screen may do to the board. */
  readonly actions = {
    touch: (hollow: Hollow, down: boolean): void => {
      const input = inputOfLight(hollow);
      if (input !== undefined) this.#board.touch(input, down);
      this.#show();
    },
    setPlugged: (plugged: boolean): void => {
      if (plugged) this.#board.plug();
      else this.#board.unplug();
      this.#show();
    },
    setBroken: (broken: boolean): void => {
      this.#broken = broken;
      this.#board.setDamage(broken ? parseFlaws(BREAKAGE).damage : {});
      this.#show();
    },
  };

  /** The chip starts with `program` in its flash, if there is one. */
  constructor(real: Platform, program?: Uint8Array) {
    const { clock, hardware } = real;
    const { wiring } = parseFlaws(MISWIRING);
    const { emulatorClock } = hardware;
    const board = new PracticeBoard({ clock, emulatorClock, wiring, program });
    this.#board = board;
    this.#frame = new Alarm(clock);
    this.platform = {
      ...real,
      home: new MemoryFolder(real.date),
      hardware: { ...hardware, serialConnector: async () => board },
    };
    board.lightChanges.subscribe(() => {
      if (!this.#frame.pending) this.#frame.set(FRAME_MS, () => this.#show());
    });
  }

  get view(): PracticeView {
    const { pixels, plugged } = this.#board;
    return { pixels, plugged, broken: this.#broken };
  }

  stop(): void {
    this.#board.unplug();
    this.#frame.clear();
  }

  #show(): void {
    const { view } = this;
    const shown = JSON.stringify(view);
    if (shown === this.#shown) return;
    this.#shown = shown;
    this.changes.emit(view);
  }
}
