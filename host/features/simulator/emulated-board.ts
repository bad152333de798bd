import type { Simulator } from '../../../sim/simulator.ts';
import { Touches } from '../../../sim/touches.ts';
import { Alarm, type Clock } from '../../base/clock.ts';
import { Emitter } from '../../base/emitter.ts';
import { type Board, inputOfLight } from '../../board/board.ts';
import { HAND_OVER_MS } from '../../board/eeprom.ts';
import type { LiveSetup } from '../../board-setup/live-setup.ts';
import type { AloneState, Charger } from '../../controls/charger.ts';
import type { Finger } from '../../controls/play-area.ts';
import { BUTTON_MS } from '../../controls/timings.ts';
import type { Hollow } from '../../engine/index.ts';

const TAP_MS = 80;
/** Long enough for the last press to have become a move, so that the next is for the right side. */
const PAUSE_MS = 80;
const MAX_TYPED_AHEAD = 8;
/** Long enough to see a preview. */
const HOLD_MS = BUTTON_MS.hold + 1500;

interface QueuedPress {
  hollows(): readonly (Hollow | undefined)[];
  readonly ms?: number;
}

/** What a screen can do to the emulated board. Its finger waits until `board` is connected. */
export class Emulation implements Charger {
  readonly changes = new Emitter();
  /** Brings the board up to date before it leaves, and says whether its game needs a host. */
  farewell: () => Promise<boolean> = async () => false;
  readonly #simulator: Simulator;
  readonly #board: Board;
  readonly #setup: LiveSetup;
  readonly #busy: Alarm;
  readonly #waiting: QueuedPress[] = [];
  readonly #touches: Touches;
  #alone: AloneState | undefined;
  #ahead = false;

  /** Counts what is done to the cable, so that a later wish overrules one that is still waiting. */
  #handlings = 0;

  constructor(simulator: Simulator, board: Board, setup: LiveSetup, clock: Clock, ahead: boolean) {
    this.#ahead = ahead;
    this.#simulator = simulator;
    this.#touches = new Touches(simulator);
    this.#board = board;
    this.#setup = setup;
    this.#busy = new Alarm(clock);
    board.connections.subscribe(({ state }) => {
      if (state === 'connected' && this.#ahead) {
        this.#ahead = false;
        this.changes.emit();
      }
      this.#pressNext();
    });
  }

  get plugged(): boolean {
    return this.#simulator.plugged;
  }

  get alone(): AloneState | undefined {
    return this.#alone;
  }

  /** The board may have moves that the host has not taken over yet. */
  get ahead(): boolean {
    return this.#ahead;
  }

  readonly finger: Finger = (hollow) => this.#queue({ hollows: () => [hollow()] });

  press(hollows: readonly Hollow[], hold = false): void {
    const ms = hollows.length > 1 ? BUTTON_MS.gesture + TAP_MS : hold ? HOLD_MS : TAP_MS;
    if (this.#alone) this.#queue({ hollows: () => hollows, ms });
  }

  touch(hollow: Hollow, down: boolean): void {
    const input = inputOfLight(hollow);
    if (input !== undefined && this.#alone) this.#touches.set(input, down);
  }

  async charge(): Promise<void> {
    if (this.#alone) return;
    const handling = ++this.#handlings;
    const stranded = await this.farewell();
    if (handling !== this.#handlings) return;
    this.#simulator.unplug();
    this.#simulator.charge();
    this.#ahead = true;
    this.#moved(
      this.#setup.stored?.pieces === 'sensed' ? 'sensors' : stranded ? 'stranded' : 'playing',
    );
    // Keys that are typed while it wakes wait for it.
    this.#restUntil(this.#simulator.elapsedMs + HAND_OVER_MS.waking + 2 * PAUSE_MS);
  }

  unplug(): void {
    this.#simulator.unplug();
    this.#ahead = false;
    this.#moved(undefined);
  }

  plug(): void {
    this.#simulator.plug();
    this.#moved(undefined);
  }

  reset(): void {
    this.#simulator.reset();
  }

  stop(): void {
    this.#handlings++;
    this.#busy.clear();
  }

  /** A press that was meant for one game must not land on the other. */
  #moved(alone: AloneState | undefined): void {
    this.#handlings++;
    if (alone === this.#alone) return;
    this.#alone = alone;
    this.#waiting.length = 0;
    this.#busy.clear();
    this.#touches.liftAll();
    this.changes.emit();
  }

  #queue(press: QueuedPress): void {
    if (this.#waiting.length < MAX_TYPED_AHEAD) this.#waiting.push(press);
    this.#pressNext();
  }

  #pressNext(): void {
    const { pieces, sensors } = this.#setup.current.controls;
    while (!this.#busy.pending && (this.#alone || this.#board.connection.state === 'connected')) {
      const press = this.#waiting.shift();
      if (!press) return;
      const { ms = TAP_MS + (pieces === 'sensed' ? sensors.dwellMs : 0) } = press;
      const inputs = press
        .hollows()
        .flatMap((hollow) => (hollow === undefined ? [] : (inputOfLight(hollow) ?? [])));
      for (const input of inputs) this.#simulator.tap(input, ms);
      if (inputs.length > 0) this.#restUntil(this.#simulator.elapsedMs + ms + PAUSE_MS);
    }
  }

  /** By the board's time, which falls behind the clock when this computer stalls. */
  #restUntil(boardMs: number): void {
    const leftMs = boardMs - this.#simulator.elapsedMs;
    if (leftMs > 0) this.#busy.set(Math.ceil(leftMs), () => this.#restUntil(boardMs));
    else this.#pressNext();
  }
}
