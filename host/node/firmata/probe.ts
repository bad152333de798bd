import { Alarm, type Clock } from '../../base/clock.ts';
import { Emitter } from '../../base/emitter.ts';
import type { Phrase } from '../../base/phrase.ts';
import type { BoardConnection } from '../../board/board.ts';
import type { Port } from '../../board/port.ts';
import type { Link } from '../../board/reconnector.ts';
import { HELLO } from '../../board/serial/messages.ts';
import { freshHealth, Wire } from '../../board/serial/wire.ts';
import { readlineSplitter } from '../serial/readline-splitter.ts';

const HELLO_EVERY_MS = 250;
/** Outlasts the reset that opening the port may cause. */
const HELLOS = 12;

/** Finds out whether a board that speaks no Firmata runs Sowlight's firmware. It never connects. */
export class Probe implements Link {
  readonly connections = new Emitter<BoardConnection>();
  readonly ended = new Emitter<Phrase | undefined>();
  readonly #port: Port;
  readonly #wire: Wire;
  readonly #alarm: Alarm;
  readonly #conclude: (greeted: boolean) => Phrase;
  #over = false;

  /** `conclude` gives the problem with which the probe ends. */
  constructor(port: Port, clock: Clock, conclude: (greeted: boolean) => Phrase) {
    this.#port = port;
    this.#wire = new Wire(port, readlineSplitter, freshHealth());
    this.#alarm = new Alarm(clock);
    this.#conclude = conclude;
  }

  start(): void {
    this.#wire.messages.subscribe(({ type }) => type === 'greeting' && this.#end(true));
    this.#wire.listen();
    this.#port.lost.subscribe(() => this.#end(false));
    this.#sayHello(HELLOS);
  }

  async stop(): Promise<void> {
    this.#over = true;
    this.#alarm.clear();
  }

  #sayHello(left: number): void {
    this.#alarm.set(HELLO_EVERY_MS, () => (left > 1 ? this.#sayHello(left - 1) : this.#end(false)));
    this.#wire.send(HELLO);
  }

  #end(greeted: boolean): void {
    if (!this.#over) this.ended.emit(this.#conclude(greeted));
  }
}
