import { Alarm, type Clock } from '../../base/clock.ts';
import { Emitter } from '../../base/emitter.ts';
import { type Phrase, phrase } from '../../base/phrase.ts';
import type { BoardConnection } from '../../board/board.ts';
import { CHIP_FACTS, FIRMATA_CHIPS } from '../../board/firmata/layout.ts';
import type { Port } from '../../board/port.ts';
import type { Link } from '../../board/reconnector.ts';
import type { Circuit } from './circuit.ts';
import type { FirmataAnswer } from './client.ts';
import type { LightBits } from './lamps.ts';

const HELLO_EVERY_MS = 250;
/** Opening the port may reset the board: up to 2 s of bootloader, then 2.7 s of blinking. */
const HANDSHAKE_MS = 6000;
const HEARTBEAT_MS = 200;
/** Counted rather than timed, so that a stall of this process does not lose the board. */
const MAX_UNANSWERED = 4;
/** Enough for the frame under way and the dark one. */
const FAREWELL_MS = 150;

/** Why a handshake fails, judged by the most promising bytes from the port so far. */
export type HandshakeProblem = 'firmata-silent' | 'firmata-not-spoken' | 'firmata-pins-not-set';

export interface FirmataLinkOptions {
  readonly circuit: Circuit;
  readonly clock: Clock;
  /** How long to wait before the first byte. */
  readonly quietMs: number;
  /** Gives the problem with which a failed handshake ends. */
  readonly explain: (code: HandshakeProblem) => Phrase | undefined;
}

/**
 * The conversation with StandardFirmata on one open port. Firmata acknowledges nothing, so each
 * batch of writes ends in a question about an input's mode. The answer shows that the batch is
 * done, that the board is still there, and that it has not been reset.
 */
export class FirmataLink implements Link {
  readonly connections = new Emitter<BoardConnection>();
  readonly ended = new Emitter<Phrase | undefined>();
  readonly #port: Port;
  readonly #options: FirmataLinkOptions;
  readonly #circuit: Circuit;
  readonly #deadline: Alarm;
  /** The next hello or heartbeat. */
  readonly #reminder: Alarm;
  #phase: 'greeting' | 'listing' | 'settling' | 'open' | 'leaving' | 'over' = 'greeting';
  #problem: HandshakeProblem = 'firmata-silent';
  #wanted: LightBits = 0;
  #drawn: LightBits | undefined;
  /** The inputs are asked about in turn, so that an answer is known by its pin. */
  #questions = 0;
  #awaitedPin: number | undefined;
  #unanswered = 0;
  #left: (() => void) | undefined;

  constructor(port: Port, options: FirmataLinkOptions) {
    this.#port = port;
    this.#options = options;
    this.#circuit = options.circuit;
    this.#deadline = new Alarm(options.clock);
    this.#reminder = new Alarm(options.clock);
  }

  start(): void {
    this.#circuit.client.reset();
    this.#port.received.subscribe((bytes) => this.#receive(bytes));
    this.#port.lost.subscribe(() => this.#end());
    this.#deadline.set(HANDSHAKE_MS, () => this.#end(this.#options.explain(this.#problem)));
    this.#reminder.set(this.#options.quietMs, () => this.#sayHello());
  }

  show(bits: LightBits): void {
    this.#wanted = bits;
    this.#proceed();
  }

  async stop(): Promise<void> {
    if (this.#phase === 'open') {
      this.#phase = 'leaving';
      this.#circuit.disarm();
      // StandardFirmata would show the last frame for ever.
      this.#circuit.draw(0);
      this.#ask();
      await new Promise<void>((resolve) => {
        this.#left = resolve;
        this.#deadline.set(FAREWELL_MS, resolve);
      });
    }
    this.#close();
  }

  #close(): void {
    if (this.#phase !== 'over') this.#circuit.disarm();
    this.#phase = 'over';
    this.#deadline.clear();
    this.#reminder.clear();
    this.#left?.();
  }

  #end(problem?: Phrase): void {
    if (this.#phase === 'over') return;
    this.#close();
    this.ended.emit(problem);
  }

  #sayHello(): void {
    this.#reminder.set(HELLO_EVERY_MS, () => this.#sayHello());
    this.#circuit.client.askFirmware();
    this.#flush();
  }

  #receive(bytes: Uint8Array): void {
    if (this.#phase === 'over') return;
    if (this.#problem === 'firmata-silent') this.#problem = 'firmata-not-spoken';
    for (const answer of this.#circuit.client.receive(bytes)) this.#consider(answer);
  }

  #consider(answer: FirmataAnswer): void {
    if (answer.type === 'mode') this.#answered(answer.pin, answer.isInput);
    else if (answer.type === 'pins') this.#listed(answer.count);
    else if (this.#phase === 'greeting') {
      this.#phase = 'listing';
      this.#problem = 'firmata-pins-not-set';
      this.#askPins();
    }
  }

  /** Repeated, since the greeting may be an old one from a board that has just been reset. */
  #askPins(): void {
    this.#reminder.set(2 * HELLO_EVERY_MS, () => this.#askPins());
    this.#circuit.client.askPins();
    this.#flush();
  }

  #listed(count: number): void {
    if (this.#phase !== 'listing') return;
    const { chip } = this.#circuit;
    const { path } = this.#port;
    const found = FIRMATA_CHIPS.find((each) => CHIP_FACTS[each].pinCounts.includes(count));
    if (found !== chip) {
      this.#end(
        found
          ? phrase('firmata-other-chip', { path, found })
          : phrase('firmata-unknown-chip', { path, pinCount: count, expected: chip }),
      );
      return;
    }
    this.#phase = 'settling';
    this.#circuit.setUp();
    this.#draw();
  }

  #answered(pin: number, isInput: boolean): void {
    if (pin !== this.#awaitedPin || this.#phase === 'over') return;
    this.#awaitedPin = undefined;
    this.#unanswered = 0;
    if (this.#phase === 'leaving') this.#close();
    else if (!isInput) this.#lose();
    else if (this.#phase === 'settling') this.#open();
    this.#proceed();
  }

  /** Every report that setting the pins up has caused came before this answer. */
  #open(): void {
    this.#phase = 'open';
    this.#deadline.clear();
    this.#circuit.arm();
    this.connections.emit({ state: 'connected', path: this.#port.path });
  }

  #lose(): void {
    this.#end(this.#phase === 'settling' ? this.#options.explain(this.#problem) : undefined);
  }

  #proceed(): void {
    const free = this.#phase === 'open' && this.#awaitedPin === undefined;
    if (free && this.#wanted !== this.#drawn) this.#draw();
  }

  #draw(): void {
    this.#drawn = this.#wanted;
    this.#circuit.draw(this.#wanted);
    this.#ask();
  }

  #ask(): void {
    const { inputs, client } = this.#circuit;
    const pin = inputs[this.#questions++ % inputs.length] ?? 0;
    this.#awaitedPin = pin;
    this.#unanswered++;
    this.#reminder.set(HEARTBEAT_MS, () => {
      if (this.#unanswered < MAX_UNANSWERED) this.#ask();
      else this.#lose();
    });
    client.askMode(pin);
    this.#flush();
  }

  #flush(): void {
    this.#port.write(this.#circuit.client.take());
  }
}
