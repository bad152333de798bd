import { Alarm, type Clock } from '../../base/clock.ts';
import { BAUD_RATE } from '../wiring.ts';
import { FRAMING_BYTES, hex } from './framing.ts';
import type { SerialAnswer } from './messages.ts';
import type { Health } from './wire.ts';

const MS_PER_BYTE = 10_000 / BAUD_RATE;
const ANSWER_BYTES = 11;
/** Beyond the wire's own time: about one write of the longest strip. */
const LEAST_SLACK_MS = 12;
const MOST_BACKOFF_MS = 80;
const MOST_LAG_MS = 300;
/** A timer later than this shows that the process was held up. Reading the port takes no longer. */
const CATCH_UP_MS = 3;
/** The weight of a new measurement in a smoothed one. */
const SMOOTHING = 1 / 4;

export interface SerialCommand {
  readonly letter: string;
  /** What follows the sequence number. */
  readonly fields: string;
  /** The most that its answer takes, if that is a long one. */
  readonly answerBytes?: number;
  /** Acts on an answer that has this command's number. False if it belongs to something else. */
  readonly accept: (answer: SerialAnswer) => boolean;
}

export interface ExchangeOptions {
  readonly clock: Clock;
  readonly health: Health;
  readonly send: (text: string) => void;
  /** The command in flight was answered or given up, and there is room for the next. */
  readonly free: () => void;
}

interface Sent {
  readonly at: number;
  /** The least time in which the line can arrive. */
  readonly wireMs: number;
  readonly answerMs: number;
}

/**
 * Keeps one command in flight, and decides when it is lost. It repeats nothing: every command
 * sets absolute values, so the caller sends what is wanted by then, under a new number.
 */
export class Exchange {
  readonly #options: ExchangeOptions;
  readonly #timeout: Alarm;
  /** The commands since the last answer, by number. A late answer teaches how slow the link is. */
  readonly #unanswered = new Map<number, Sent>();
  #flight: (Sent & { readonly command: SerialCommand }) | undefined;
  #sequence = 0;
  /** What a round trip takes beyond the wire's time: USB, and the strip. */
  #lagMs = 0;
  #backoffMs = 0;
  #waitedMs = 0;
  #lost = false;

  constructor(options: ExchangeOptions) {
    this.#options = options;
    this.#timeout = new Alarm(options.clock);
  }

  get busy(): boolean {
    return this.#flight !== undefined;
  }

  /** The wait for an answer so far, without time in which this process was itself held up. */
  get waitedMs(): number {
    return this.#waitedMs;
  }

  send(command: SerialCommand): void {
    const { clock, health, send } = this.#options;
    if (this.#lost) health.resends++;
    this.#lost = false;
    this.#sequence = (this.#sequence + 1) % 256;
    const text = `${command.letter} ${hex(this.#sequence, 2)} ${command.fields}`;
    const sent = {
      at: clock.now(),
      wireMs: (text.length + FRAMING_BYTES) * MS_PER_BYTE,
      answerMs: (command.answerBytes ?? ANSWER_BYTES) * MS_PER_BYTE,
    };
    this.#unanswered.set(this.#sequence, sent);
    this.#flight = { ...sent, command };

    const slackMs = LEAST_SLACK_MS + 2 * this.#lagMs + this.#backoffMs;
    const limitMs = sent.wireMs + sent.answerMs + slackMs;
    const expire = (): void => {
      this.#backoffMs = Math.min(MOST_BACKOFF_MS, 2 * this.#backoffMs + 4);
      this.#giveUp(limitMs);
    };
    this.#timeout.set(limitMs, () => {
      // After a stall, such as a slow save, timers run before the answer that is waiting is read.
      if (clock.now() > sent.at + limitMs + CATCH_UP_MS) this.#timeout.set(CATCH_UP_MS, expire);
      else expire();
    });
    send(text);
  }

  answered(answer: SerialAnswer): void {
    const sent = this.#unanswered.get(answer.sequence);
    if (!sent) return;
    this.#unanswered.delete(answer.sequence);
    this.#measure(sent);
    this.#waitedMs = 0;

    const flight = this.#flight;
    if (answer.sequence !== this.#sequence || !flight?.command.accept(answer)) return;
    this.reset();
    this.#options.free();
  }

  /** The board got a damaged line, so there is no need to wait for the timeout. */
  damaged(): void {
    if (!this.#flight) return;
    const elapsedMs = this.#options.clock.now() - this.#flight.at;
    // Before the line can have ended, the report is about an earlier one or a piece of this one.
    if (elapsedMs >= this.#flight.wireMs) this.#giveUp(Math.min(elapsedMs, MOST_BACKOFF_MS));
  }

  /** Forgets the command in flight. */
  reset(): void {
    this.#timeout.clear();
    this.#unanswered.clear();
    this.#flight = undefined;
    this.#backoffMs = 0;
    this.#waitedMs = 0;
    this.#lost = false;
  }

  #giveUp(waitedMs: number): void {
    this.#timeout.clear();
    this.#flight = undefined;
    this.#waitedMs += waitedMs;
    this.#lost = true;
    this.#options.free();
  }

  #measure(sent: Sent): void {
    const { clock, health } = this.#options;
    const tripMs = clock.now() - sent.at;
    const lagMs = tripMs - sent.wireMs - sent.answerMs;
    this.#lagMs += (Math.min(MOST_LAG_MS, Math.max(0, lagMs)) - this.#lagMs) * SMOOTHING;
    const before = health.roundTripMs ?? tripMs;
    health.roundTripMs = before + (tripMs - before) * SMOOTHING;
  }
}
