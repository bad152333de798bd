import { Alarm, type Clock } from '../base/clock.ts';
import { Emitter, type Source } from '../base/emitter.ts';
import { reasonOf } from '../base/errors.ts';
import { type Phrase, samePhrase } from '../base/phrase.ts';
import type { BoardConnection } from './board.ts';
import type { Connector, Port } from './port.ts';

const RETRY_MS = 250;
/** The ends of a link on which something did speak, but not in the protocol. */
const OTHER_FIRMWARE: readonly Phrase['code'][] = ['board-other-firmware', 'firmata-not-spoken'];

/** A driver's conversation with a board over one open port. */
export interface Link {
  /** Fires as the board is found, and as it is lost while the port stays usable. */
  readonly connections: Source<BoardConnection>;
  /** Fires once when the port is of no more use, with the cause and the cure if they are known. */
  readonly ended: Source<Phrase | undefined>;
  start(): void;
  /** Takes leave of the board and lets go of every timer, but not of the port. Never rejects. */
  stop(): Promise<void>;
}

export interface ReconnectorOptions {
  readonly connector: Connector;
  readonly baudRate: number;
  readonly clock: Clock;
  readonly createLink: (port: Port) => Link;
}

/** Keeps one link going, whatever its protocol: opens a port, and a new one whenever it ends. */
export class Reconnector {
  readonly #options: ReconnectorOptions;
  readonly #connections = new Emitter<BoardConnection>();
  readonly connections: Source<BoardConnection> = this.#connections;
  readonly #retry: Alarm;
  #connection: BoardConnection = { state: 'searching' };
  /** A new object at each start, by which work begun before a stop knows that it is unwanted. */
  #run: object | undefined;
  #current: { readonly port: Port; readonly link: Link } | undefined;
  /** Every opening and closing so far. They take turns, since an open port is locked. */
  #work: Promise<void> = Promise.resolve();

  constructor(options: ReconnectorOptions) {
    this.#options = options;
    this.#retry = new Alarm(options.clock);
  }

  get connection(): BoardConnection {
    return this.#connection;
  }

  start(): void {
    if (this.#run) return;
    this.#run = {};
    this.#connect(this.#run);
  }

  async stop(): Promise<void> {
    this.#run = undefined;
    this.#retry.clear();
    this.#release();
    this.#report({ state: 'searching' });
    await this.#work;
  }

  #connect(run: object): void {
    this.#work = this.#work.then(async () => {
      if (this.#run !== run) return;
      let port: Port;
      try {
        port = await this.#options.connector.open(this.#options.baudRate);
      } catch (error) {
        if (this.#run === run) this.#tryAgain(run, RETRY_MS, reasonOf(error));
        return;
      }
      if (this.#run === run) this.#attach(run, port);
      else await port.close();
    });
  }

  #attach(run: object, port: Port): void {
    const link = this.#options.createLink(port);
    this.#current = { port, link };
    link.connections.subscribe((connection) => {
      if (this.#current?.link !== link) return;
      // A link reports a problem only of a board that has answered, such as that it needs flashing.
      const hasAnswered = connection.state === 'connected' || connection.problem;
      if (hasAnswered && !sameConnection(this.#connection, connection))
        this.#options.connector.confirm?.();
      this.#report(connection);
    });
    link.ended.subscribe((problem) => {
      if (this.#current?.link !== link) return;
      this.#release();
      if (problem && OTHER_FIRMWARE.includes(problem.code)) this.#options.connector.doubt?.();
      // A board that was working a moment ago is likely to be back already.
      this.#tryAgain(run, this.#connection.state === 'connected' ? 0 : RETRY_MS, problem);
    });
    link.start();
  }

  #release(): void {
    if (!this.#current) return;
    const { port, link } = this.#current;
    this.#current = undefined;
    const stopped = link.stop();
    this.#work = this.#work.then(() => stopped).then(() => port.close());
  }

  #tryAgain(run: object, delayMs: number, problem: Phrase | undefined): void {
    this.#retry.set(delayMs, () => this.#connect(run));
    this.#report(problem === undefined ? { state: 'searching' } : { state: 'searching', problem });
  }

  #report(connection: BoardConnection): void {
    if (sameConnection(this.#connection, connection)) return;
    this.#connection = connection;
    this.#connections.emit(connection);
  }
}

function sameConnection(a: BoardConnection, b: BoardConnection): boolean {
  if (a.state === 'connected') return b.state === 'connected' && a.path === b.path;
  return b.state === 'searching' && samePhrase(a.problem, b.problem);
}
