import { DARK_FRAME, type Frame } from '../board.ts';
import { toStrip } from '../rewiring.ts';
import { DEFAULT_WIRING, type Wiring } from '../wiring.ts';
import type { SerialCommand } from './exchange.ts';
import { hex } from './framing.ts';
import { LightQueue } from './light-queue.ts';
import { echoSettings, type SerialAnswer, stripSettings, withinLimits } from './messages.ts';

/** Lights go ahead of a question, but no more than this many lines of them. */
const MOST_LINES_AHEAD = 3;
/** What a session starts with. */
const NO_ECHOES = echoSettings(DEFAULT_WIRING, false);

/** A command that is sent until it gets an answer of its type. Sending it twice must do no harm. */
interface SerialQuestion<Type extends SerialAnswer['type'] = SerialAnswer['type']> {
  readonly letter: string;
  /** Each with a space before it. */
  readonly fields?: string;
  readonly answer: Type;
  readonly answerBytes?: number;
}

/** Gives nothing if the session ends first. */
export type AskBoard = <Type extends SerialAnswer['type']>(
  question: SerialQuestion<Type>,
) => Promise<Extract<SerialAnswer, { type: Type }> | undefined>;

interface Waiting {
  readonly question: SerialQuestion;
  resolve(answer: SerialAnswer | undefined): void;
}

/** What the host wants of the board, turned into commands one at a time, the most urgent first. */
export class CommandQueue {
  /** Whether the board is to light a pressed pit itself. */
  echo: boolean;
  readonly #lights = new LightQueue();
  readonly #waiting: Waiting[] = [];
  #wiring: Wiring;
  #frame: Frame = DARK_FRAME;
  /** The fields that the board is known to have of the `C` and `E` commands. */
  #known: { C?: string; E?: string } = {};
  #linesAhead = 0;

  constructor(wiring: Wiring, echo: boolean) {
    this.echo = echo;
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

  readonly ask: AskBoard = (question) =>
    new Promise((resolve) => this.#waiting.push({ question, resolve } as Waiting));

  /** The session is over, and the next one starts from nothing. */
  forget(): void {
    this.#lights.forget();
    this.#linesAhead = 0;
    for (const { resolve } of this.#waiting.splice(0)) resolve(undefined);
  }

  /** The command that opens a session. Only an answer with the same `token` is taken for its own. */
  opening(token: number, opened: () => void): SerialCommand {
    const settings = stripSettings(this.#wiring);
    return {
      letter: 'O',
      fields: `${token} ${this.#wiring.polarity === 'high' ? 'H' : 'L'} ${settings}`,
      accept: (answer) => {
        if (answer.type !== 'opened' || answer.token !== token) return false;
        this.#known = { C: settings, E: NO_ECHOES };
        opened();
        return true;
      },
    };
  }

  /** The next command that has work to do. Each acknowledges the events before `nextEvent`. */
  next(nextEvent: number): SerialCommand | undefined {
    const setting =
      this.#setting('C', stripSettings(this.#wiring), nextEvent) ??
      this.#setting('E', echoSettings(this.#wiring, this.echo), nextEvent);
    if (setting) return setting;
    const line = this.#linesAhead < MOST_LINES_AHEAD ? this.#lights.next() : undefined;
    if (!line) return this.nextQuestion(nextEvent);
    if (this.#waiting.length > 0) this.#linesAhead++;
    return command(line.letter, nextEvent, line.fields, line.confirm);
  }

  nextQuestion(nextEvent: number): SerialCommand | undefined {
    this.#linesAhead = 0;
    const [waiting] = this.#waiting;
    if (!waiting) return undefined;
    const { letter, fields, answer: type, answerBytes } = waiting.question;
    const accept: SerialCommand['accept'] = (answer) => {
      if (answer.type === type) this.#waiting.shift()?.resolve(answer);
      return answer.type === type;
    };
    return { ...command(letter, nextEvent, fields), answerBytes, accept };
  }

  heartbeat(nextEvent: number): SerialCommand {
    return command('H', nextEvent);
  }

  #setting(letter: 'C' | 'E', fields: string, nextEvent: number): SerialCommand | undefined {
    if (this.#known[letter] === fields) return undefined;
    this.#known[letter] = undefined;
    return command(letter, nextEvent, ` ${fields}`, () => {
      this.#known[letter] = fields;
    });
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
