import type { Clock } from '../host/base/clock.ts';
import { Emitter } from '../host/base/emitter.ts';
import {
  type Board,
  type BoardConnection,
  DARK_FRAME,
  type Frame,
  type PitEvent,
} from '../host/board/board.ts';
import { checkInput } from './inputs.ts';

export interface MemoryBoardOptions {
  readonly clock: Clock;
  readonly pixelsPerHollow?: number;
}

/** A `Board` with no chip and no wire, for tests that need speed. Everything happens at once. */
export class MemoryBoard implements Board {
  readonly connections = new Emitter<BoardConnection>();
  readonly presses = new Emitter<PitEvent>();
  readonly pixelsPerHollow: number;
  readonly #clock: Clock;
  readonly #active = new Set<number>();
  /** When each press that counts began. */
  readonly #downSince = new Map<number, number>();
  #connection: BoardConnection = { state: 'searching' };
  #newest: Frame = DARK_FRAME;
  #started = false;
  #plugged = true;

  constructor({ clock, pixelsPerHollow = 1 }: MemoryBoardOptions) {
    this.#clock = clock;
    this.pixelsPerHollow = pixelsPerHollow;
  }

  get connection(): BoardConnection {
    return this.#connection;
  }

  /** What the lights show: dark unless connected. */
  get frame(): Frame {
    return this.#connected ? this.#newest : DARK_FRAME;
  }

  get #connected(): boolean {
    return this.#connection.state === 'connected';
  }

  start(): void {
    this.#started = true;
    this.#update();
  }

  show(frame: Frame): void {
    this.#newest = frame;
  }

  async stop(): Promise<void> {
    this.#started = false;
    this.#update();
  }

  down(input: number): void {
    checkInput(input);
    if (this.#active.has(input)) return;
    this.#active.add(input);
    if (!this.#connected) return;
    this.#downSince.set(input, this.#clock.now());
    this.presses.emit({ type: 'down', input });
  }

  up(input: number): void {
    checkInput(input);
    const since = this.#downSince.get(input);
    this.#active.delete(input);
    this.#downSince.delete(input);
    if (since === undefined) return;
    this.presses.emit({ type: 'up', input, heldMs: this.#clock.now() - since });
  }

  unplug(): void {
    this.#plugged = false;
    this.#update();
  }

  plug(): void {
    this.#plugged = true;
    this.#update();
  }

  #update(): void {
    const connected = this.#started && this.#plugged;
    if (connected === this.#connected) return;
    this.#downSince.clear();
    this.#connection = connected ? { state: 'connected', path: 'memory' } : { state: 'searching' };
    this.connections.emit(this.#connection);
  }
}
