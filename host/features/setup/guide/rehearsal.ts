import type { Damage } from '../../../../sim/flaws.ts';
import { parseFlaws } from '../../../../sim/flaws.ts';
import { PracticeBoard } from '../../../../sim/practice-board.ts';
import { Alarm } from '../../../base/clock.ts';
import { Signal } from '../../../base/signal.ts';
import type { Color } from '../../../board/board.ts';
import { inputOfLight } from '../../../board/board.ts';
import type { Platform } from '../../../context/platform.ts';
import type { Hollow } from '../../../engine/index.ts';
import { MemoryFolder } from '../../../store/memory-folder.ts';

const MISWIRING = 'shuffled, zigzag, rgb';
/** Something for the doctor to find. */
const BREAKAGE = 'dead:N3, dark:S5';
const FRAME_MS = 30;

/** The practice board, as someone who sits at it sees it. */
export interface RehearsalView {
  readonly pixels: readonly Color[];
  readonly plugged: boolean;
  readonly broken: boolean;
}

export type RehearsalAction =
  | { readonly type: 'touch'; readonly hollow: Hollow; readonly down: boolean }
  | { readonly type: 'cable'; readonly plugged: boolean }
  | { readonly type: 'break'; readonly broken: boolean };

/** A blank, miswired board, and a platform on which it is the physical one and nothing is kept. */
export class Rehearsal {
  readonly changes = new Signal<RehearsalView>();
  readonly platform: Platform;
  readonly #board: PracticeBoard;
  readonly #frame: Alarm;
  #broken = false;
  #shown = '';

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

  get view(): RehearsalView {
    const { pixels, plugged } = this.#board;
    return { pixels, plugged, broken: this.#broken };
  }

  act(action: RehearsalAction): void {
    const board = this.#board;
    if (action.type === 'touch') {
      const input = inputOfLight(action.hollow);
      if (input !== undefined) board.touch(input, action.down);
    } else if (action.type === 'break') {
      const damage: Damage = action.broken ? parseFlaws(BREAKAGE).damage : {};
      this.#broken = action.broken;
      board.setDamage(damage);
    } else if (action.plugged) board.plug();
    else board.unplug();
    this.#show();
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
