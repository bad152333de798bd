import { DARK_FRAME, type Frame } from '../board.ts';
import { toStrip } from '../rewiring.ts';
import type { Wiring } from '../wiring.ts';
import type { SerialCommand } from './exchange.ts';
import { hex } from './framing.ts';
import { LightQueue } from './light-queue.ts';
import { type FirmwareStatus, stripSettings, withinLimits } from './messages.ts';

/** What the host wants of the board, turned into commands one at a time, the most urgent first. */
export class CommandQueue {
  readonly #lights = new LightQueue();
  readonly #inquirers: ((status: FirmwareStatus | undefined) => void)[] = [];
  #wiring: Wiring;
  #frame: Frame = DARK_FRAME;
  /** The strip settings that the board is known to have. */
  #settings: string | undefined;

  constructor(wiring: Wiring) {
    this.#wiring = withinLimits(wiring);
  }

  get wiring(): Wiring {
    return this.#wiring;
  }

  configure(wiring: Wiring): void {
    this.#wiring = withinLimits(wiring);
    this.show(this.#frame);
  }

  show(frame: Frame, urgentLight?: number): void {
    this.#frame = frame;
    const wiring = this.#wiring;
    const urgent = urgentLight === undefined ? undefined : wiring.lightOrder.indexOf(urgentLight);
    this.#lights.want(toStrip(frame, wiring), wiring.pixelsPerHollow, urgent);
  }

  inquire(): Promise<FirmwareStatus | undefined> {
    return new Promise((resolve) => this.#inquirers.push(resolve));
  }

  /** The session is over, and the next one starts from nothing. */
  forget(): void {
    this.#lights.forget();
    this.#settle(undefined);
  }

  /** The command that opens a session. Only an answer with the same `token` is taken for its own. */
  opening(token: number, opened: () => void): SerialCommand {
    const settings = stripSettings(this.#wiring);
    return {
      letter: 'O',
      fields: `${token} ${this.#wiring.polarity === 'high' ? 'H' : 'L'} ${settings}`,
      accept: (answer) => {
        if (answer.type !== 'opened' || answer.token !== token) return false;
        this.#settings = settings;
        opened();
        return true;
      },
    };
  }

  /** The next command that has work to do. Each acknowledges the events before `nextEvent`. */
  next(nextEvent: number): SerialCommand | undefined {
    const settings = stripSettings(this.#wiring);
    if (settings !== this.#settings) {
      this.#settings = undefined;
      return command('C', nextEvent, ` ${settings}`, () => {
        this.#settings = settings;
      });
    }
    if (this.#inquirers.length > 0) {
      const accept: SerialCommand['accept'] = (answer) => {
        if (answer.type === 'status') this.#settle(answer.status);
        return answer.type === 'status';
      };
      return { ...command('S', nextEvent), accept };
    }
    const line = this.#lights.next();
    return line && command(line.letter, nextEvent, line.fields, line.confirm);
  }

  heartbeat(nextEvent: number): SerialCommand {
    return command('H', nextEvent);
  }

  #settle(status: FirmwareStatus | undefined): void {
    for (const resolve of this.#inquirers.splice(0)) resolve(status);
  }
}

function command(letter: string, nextEvent: number, fields = '', done?: () => void): SerialCommand {
  return {
    letter,
    fields: hex(nextEvent, 2) + fields,
    accept: (answer) => {
      if (answer.type === 'done') done?.();
      return answer.type === 'done';
    },
  };
}
