import { Alarm, type Clock } from '../../base/clock.ts';
import { Emitter, type Source } from '../../base/emitter.ts';
import type { Phrase } from '../../base/phrase.ts';
import { type BoardConnection, type Frame, lightOfInput, type PitEvent } from '../board.ts';
import type { LineSplitter, Port } from '../port.ts';
import type { Link } from '../reconnector.ts';
import { pixelKindOf, type Wiring } from '../wiring.ts';
import { BoardEeprom, type EepromContents, readEeprom } from './board-eeprom.ts';
import { type AskBoard, CommandQueue } from './command-queue.ts';
import { Exchange } from './exchange.ts';
import { type FirmwareStatus, type Greeting, HELLO, type SerialMessage } from './messages.ts';
import { pixelProblem, serialHandshakeProblem, versionProblem } from './problems.ts';
import { freshHealth, type Health, type Traffic, Wire } from './wire.ts';

const HELLO_EVERY_MS = 100;
/** Opening the port may reset the board, which then hears nothing for 2 s. */
const HANDSHAKE_MS = 3000;
/** The board may first have a whole game to write, and a bad cable loses most long answers. */
const READING_MS = 10_000;
const HEARTBEAT_MS = 200;
/** With the heartbeat and the 2 s of a reset, this keeps a recovery within 3 s. */
const BOARD_GONE_MS = 600;
/** After this long without a command the firmware gives up on the host. */
const HOST_GONE_MS = 2000;
/** Lets the light that answers a press go first, and carry the acknowledgement. */
const ACKNOWLEDGE_AFTER_MS = 5;
const FAREWELL_MS = 100;
const STATUS_BYTES = 96;

/** Called at each connection, before any press counts. */
export type EepromReader = (contents: EepromContents) => void;

export interface SerialLinkOptions {
  /** Has the board light a pressed pit itself, until a frame answers the press. */
  readonly echo?: boolean;
  readonly reader?: EepromReader;
  readonly wiring: Wiring;
  readonly clock: Clock;
  readonly splitLines: LineSplitter;
  /** Counts to add to, so that they can outlast the link. */
  readonly health?: Health;
}

/** The host's half of the protocol on one open port. Whoever opened the port closes it. */
export class SerialLink implements Link {
  readonly #connections = new Emitter<BoardConnection>();
  readonly #ended = new Emitter<Phrase | undefined>();
  readonly #presses = new Emitter<PitEvent>();
  readonly connections: Source<BoardConnection> = this.#connections;
  readonly ended: Source<Phrase | undefined> = this.#ended;
  readonly presses: Source<PitEvent> = this.#presses;
  readonly traffic: Source<Traffic>;
  readonly #port: Port;
  readonly #clock: Clock;
  readonly #wire: Wire;
  readonly #queue: CommandQueue;
  readonly #exchange: Exchange;
  readonly #deadline: Alarm;
  /** The next hello or heartbeat. */
  readonly #reminder: Alarm;
  readonly #reader: EepromReader | undefined;
  /** Reading takes a session of its own, since what is read may change how the next is opened. */
  #phase: 'new' | 'greeting' | 'opening' | 'reading' | 'open' | 'over' = 'new';
  /** A new object for each handshake, by which a question of an earlier one knows that it is unwanted. */
  #session: object = {};
  #unread = false;
  #eeprom: BoardEeprom | undefined;
  #greeting: Greeting | undefined;
  #versionProblem: Phrase | undefined;
  #nextEvent = 0;
  /** The board is owed a command even if there is nothing to tell it. */
  #heartbeatDue = false;
  #acknowledgementOwed = false;
  #sentAt = 0;
  /** The board has answered the opening, and the listeners do not know yet. */
  #justOpened = false;
  /** Set while a `down` is being emitted, so that a frame sent meanwhile is known to answer that press. */
  #pressedLight: number | undefined;

  constructor(
    port: Port,
    { wiring, clock, splitLines, health = freshHealth(), echo = false, reader }: SerialLinkOptions,
  ) {
    this.#reader = reader;
    this.#port = port;
    this.#clock = clock;
    this.#wire = new Wire(port, splitLines, health);
    this.#queue = new CommandQueue(wiring, echo);
    this.#deadline = new Alarm(clock);
    this.#reminder = new Alarm(clock);
    const send = (text: string): void => this.#wire.send(text);
    this.#exchange = new Exchange({ clock, health, send, free: () => this.#proceed() });
    this.traffic = this.#wire.traffic;
  }

  /** The version in the board's greeting, even if the host cannot use that firmware. */
  get firmware(): string | undefined {
    return this.#greeting?.firmware;
  }

  get offers(): readonly string[] {
    return this.#greeting?.offers ?? [];
  }

  /** While it is connected, and has a `reader`. */
  get eeprom(): BoardEeprom | undefined {
    return this.#phase === 'open' ? this.#eeprom : undefined;
  }

  start(): void {
    if (this.#phase !== 'new') return;
    this.#wire.messages.subscribe((message) => this.#receive(message));
    this.#port.lost.subscribe(() => this.#end());
    this.#wire.listen();
    this.#shakeHands();
  }

  show(frame: Frame): void {
    this.#queue.show(frame, this.#pressedLight);
    this.#proceed();
  }

  /** A new polarity takes a new handshake, which voids the presses that are down. */
  configure(wiring: Wiring, echo = this.#queue.echo): void {
    this.#queue.echo = echo;
    const { polarity } = this.#queue.wiring;
    this.#queue.configure(wiring);
    const reopen = wiring.polarity !== polarity || this.#pixelProblem();
    if (reopen && (this.#phase === 'opening' || this.#phase === 'open')) this.#shakeHands();
    else this.#proceed();
  }

  /** Asks the board what it has seen. Gives nothing unless it is connected until it answers. */
  async status(): Promise<FirmwareStatus | undefined> {
    if (this.#phase !== 'open') return undefined;
    return (await this.#asker()({ letter: 'S', answer: 'status', answerBytes: STATUS_BYTES }))
      ?.status;
  }

  async stop(): Promise<void> {
    const engaged = ['opening', 'reading', 'open'].includes(this.#phase);
    this.#enter('over');
    if (!engaged) return;
    // A hello ends the session, and with it the lights. Nobody waits for an answer, so it goes twice.
    await new Promise<void>((resolve) => {
      this.#deadline.set(FAREWELL_MS, resolve);
      this.#wire.send(HELLO);
      this.#wire.send(HELLO, resolve);
    });
    this.#deadline.clear();
  }

  #enter(phase: 'greeting' | 'over'): void {
    if (this.#phase === 'over') return;
    this.#phase = phase;
    this.#session = {};
    this.#eeprom = undefined;
    this.#deadline.clear();
    this.#reminder.clear();
    this.#exchange.reset();
    this.#queue.forget();
  }

  #end(problem?: Phrase): void {
    if (this.#phase === 'over') return;
    this.#enter('over');
    this.#ended.emit(problem);
  }

  /** Starts over on the same port, as opening it again would cost another reset. */
  #shakeHands(): void {
    const wasOpen = this.#phase === 'open';
    this.#enter('greeting');
    this.#allow(HANDSHAKE_MS);
    if (wasOpen) this.#connections.emit({ state: 'searching' });
    this.#sayHello();
  }

  #allow(ms: number): void {
    this.#deadline.set(ms, () =>
      this.#end(this.#versionProblem ?? serialHandshakeProblem(this.#port.path, this.#wire.heard)),
    );
  }

  /** Its questions are put only until the next handshake. */
  #asker(): AskBoard {
    const session = this.#session;
    return async (question) => {
      if (session !== this.#session) return undefined;
      const answer = this.#queue.ask(question);
      this.#proceed();
      return answer;
    };
  }

  async #read(reader: EepromReader): Promise<void> {
    const session = this.#session;
    const contents = await readEeprom(this.#asker());
    if (!contents || session !== this.#session) return;
    this.#unread = false;
    this.#eeprom = new BoardEeprom(this.#asker(), contents);
    reader(contents);
    if (session !== this.#session) return;
    this.#phase = 'opening';
    this.#proceed();
  }

  #sayHello(): void {
    if (this.#phase !== 'greeting') return;
    this.#reminder.set(HELLO_EVERY_MS, () => this.#sayHello());
    this.#wire.send(HELLO);
  }

  /** This process was suspended, so the lines waiting to be read may tell of old presses. */
  #wasAway(): boolean {
    return this.#phase === 'open' && this.#clock.now() - this.#sentAt >= HOST_GONE_MS;
  }

  /** The port may have died unnoticed meanwhile, so a board that does not greet at once is looked for afresh. */
  #comeBack(): void {
    this.#shakeHands();
    if (this.#phase !== 'greeting') return;
    this.#deadline.set(BOARD_GONE_MS, () => {
      if (this.#phase === 'greeting') this.#end();
      else this.#allow(HANDSHAKE_MS - BOARD_GONE_MS);
    });
  }

  #receive(message: SerialMessage): void {
    if (this.#wasAway()) this.#comeBack();
    if (message.type === 'greeting') this.#greeted(message);
    else if (message.type === 'event') this.#deliver(message.number, message.event);
    else if (message.type === 'damaged') this.#exchange.damaged();
    else if (message.type !== 'refused') this.#exchange.answered(message);
  }

  #greeted(greeting: Greeting): void {
    // A board greets only while it has no session, so it has been reset.
    if (this.#phase === 'open' || this.#phase === 'reading') this.#shakeHands();
    if (this.#phase !== 'greeting') return;
    this.#greeting = greeting;
    this.#versionProblem = versionProblem(this.#port.path, greeting);
    if (this.#versionProblem) {
      this.#connections.emit({ state: 'searching', problem: this.#versionProblem });
      return;
    }
    this.#unread = true;
    this.#phase = 'opening';
    this.#reminder.clear();
    this.#proceed();
  }

  #deliver(number: number, event: PitEvent): void {
    if (this.#phase !== 'open') return;
    // A repeat is acknowledged too, since it shows that the last acknowledgement was lost.
    if (!this.#acknowledgementOwed) this.#remindIn(ACKNOWLEDGE_AFTER_MS);
    this.#acknowledgementOwed = true;
    if (number !== this.#nextEvent) return;
    this.#nextEvent = (number + 1) % 256;
    const input = this.#queue.wiring.inputOrder[event.input] ?? event.input;
    if (event.type === 'down') this.#pressedLight = lightOfInput(input);
    this.#presses.emit({ ...event, input });
    this.#pressedLight = undefined;
  }

  #remindIn(ms: number): void {
    this.#reminder.set(ms, () => {
      this.#heartbeatDue = true;
      this.#proceed();
    });
  }

  /** Sends the next command, if there is one and the last is out of the way. */
  #proceed(): void {
    if (this.#justOpened) {
      this.#justOpened = false;
      this.#connections.emit({ state: 'connected', path: this.#port.path });
    }
    if (this.#exchange.busy) return;
    if (this.#phase === 'opening') this.#open();
    else if (this.#wasAway()) this.#comeBack();
    else if (this.#phase === 'open' || this.#phase === 'reading') this.#converse();
  }

  #pixelProblem(): Phrase | undefined {
    const kind = pixelKindOf(this.#queue.wiring);
    if (!this.#greeting || !kind || this.offers.includes(kind)) return undefined;
    return pixelProblem(kind, this.#port.path, this.#greeting.firmware);
  }

  #open(): void {
    const isForReading = this.#unread && this.#reader;
    // Reading comes first, since the board may say that its pixels are RGB after all.
    this.#versionProblem = isForReading ? undefined : this.#pixelProblem();
    if (this.#versionProblem) {
      this.#connections.emit({ state: 'searching', problem: this.#versionProblem });
      return;
    }
    this.#sentAt = this.#clock.now();
    // Microseconds tell this opening from an earlier host's, whose answer may still be buffered.
    const token = Math.floor(this.#sentAt * 1000) % 0x10000;
    const opened = (): void => {
      this.#nextEvent = 0;
      if (isForReading) {
        this.#phase = 'reading';
        this.#allow(READING_MS);
        // Once this answer has been dealt with.
        void Promise.resolve(this.#reader).then((reader) => this.#read(reader));
        return;
      }
      this.#phase = 'open';
      this.#justOpened = true;
      this.#deadline.clear();
    };
    this.#exchange.send(this.#queue.opening(token, opened));
  }

  #converse(): void {
    if (this.#exchange.waitedMs >= BOARD_GONE_MS) {
      this.#end();
      return;
    }
    if (this.#phase === 'reading') {
      const question = this.#queue.nextQuestion(this.#nextEvent);
      if (question) this.#exchange.send(question);
      return;
    }
    const owed = this.#heartbeatDue || this.#exchange.waitedMs > 0;
    const command =
      this.#queue.next(this.#nextEvent) ??
      (owed ? this.#queue.heartbeat(this.#nextEvent) : undefined);
    if (!command) return;
    this.#heartbeatDue = false;
    this.#acknowledgementOwed = false;
    this.#sentAt = this.#clock.now();
    this.#remindIn(HEARTBEAT_MS);
    this.#exchange.send(command);
  }
}
