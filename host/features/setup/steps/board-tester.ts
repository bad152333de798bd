import type { Cancel, Clock } from '../../../base/clock.ts';
import type { Source } from '../../../base/emitter.ts';
import { Failure } from '../../../base/errors.ts';
import { type Phrase, phrase } from '../../../base/phrase.ts';
import {
  type Color,
  DARK_FRAME,
  type Frame,
  type Light,
  lightOfInput,
  solid,
} from '../../../board/board.ts';
import type { FirmwareStatus } from '../../../board/serial/messages.ts';
import type { SerialBoard } from '../../../board/serial/serial-board.ts';
import type { Wiring } from '../../../board/wiring.ts';
import { hollowName } from '../../../words/narration.ts';
import type { Instruct } from './cue.ts';

export const WHITE: Color = 0xffffff;

/** Shorter than this is noise, and as long as this is a hold. */
const NOISE_MS = 30;
const HOLD_MS = 700;
/** Time enough for any frame to reach the strip. */
const SETTLE_MS = 120;
/** A board that is reset by opening its port needs 2 s, and a failed handshake 3 s. */
const CONNECT_MS = 6000;

export interface Press {
  readonly input: number;
  readonly hold: boolean;
}

export function pitName(input: number): Phrase {
  return hollowName(lightOfInput(input));
}

export function frameWith(light: number, look: Light = solid(WHITE)): Frame {
  return DARK_FRAME.with(light, look);
}

/** A board, and a person at it who can be asked to press things. */
export class BoardTester {
  readonly board: SerialBoard;
  readonly say: Instruct;
  readonly #clock: Clock;
  readonly #signal: AbortSignal | undefined;

  /** Once `signal` aborts, every wait rejects. */
  constructor(board: SerialBoard, clock: Clock, say: Instruct, signal?: AbortSignal) {
    this.board = board;
    this.#clock = clock;
    this.say = say;
    this.#signal = signal;
  }

  /** Rejects with a `Failure` that names the cause if the board is not found. */
  async connect(limitMs = CONNECT_MS): Promise<string> {
    const { board } = this;
    const settled = (): boolean =>
      board.connection.state === 'connected' || board.connection.problem !== undefined;
    if (!settled()) await this.#first(board.connections, settled, limitMs);
    const { connection } = board;
    if (connection.state === 'connected') return connection.path;
    throw new Failure(connection.problem ?? phrase('workshop-no-answer'));
  }

  async status(): Promise<FirmwareStatus> {
    const status = await this.board.status();
    if (status) return status;
    throw new Failure(phrase('workshop-board-gone'));
  }

  async show(frame: Frame): Promise<void> {
    this.board.show(frame);
    await this.wait(SETTLE_MS);
  }

  async wait(ms: number): Promise<void> {
    await this.#first(this.board.connections, () => false, ms);
  }

  /** Has the board taken for one that is wired so. */
  async assume(wiring: Wiring): Promise<void> {
    this.board.configure(wiring);
    await this.connect();
  }

  /** The next press of an input that is not `ignored`, or nothing if none comes in time. */
  async press(limitMs: number, ignored: readonly number[] = []): Promise<Press | undefined> {
    const event = await this.#first(
      this.board.presses,
      (event) => event.type === 'up' && event.heldMs >= NOISE_MS && !ignored.includes(event.input),
      limitMs,
    );
    if (event?.type === 'up') return { input: event.input, hold: event.heldMs >= HOLD_MS };
    // Silence from a board that has gone says nothing about its pits.
    await this.status();
    return undefined;
  }

  #first<T>(
    source: Source<T>,
    wanted: (value: T) => boolean,
    limitMs: number,
  ): Promise<T | undefined> {
    const signal = this.#signal;
    return new Promise((resolve, reject) => {
      const cancels: Cancel[] = [];
      const end = (value?: T): void => {
        for (const cancel of cancels) cancel();
        if (signal?.aborted) reject(new Failure(phrase('workshop-stopped')));
        else resolve(value);
      };
      const stop = (): void => end();
      signal?.addEventListener('abort', stop);
      cancels.push(
        source.subscribe((value) => wanted(value) && end(value)),
        this.#clock.after(signal?.aborted ? 0 : limitMs, stop),
        () => signal?.removeEventListener('abort', stop),
      );
    });
  }
}
