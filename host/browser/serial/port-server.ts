import { Failure } from '../../base/errors.ts';
import { phrase } from '../../base/phrase.ts';
import type { Remote } from '../../rpc/connect.ts';
import type { WorkerLines } from '../worker-lines.ts';
import { type ChosenPort, usbIdOf } from './chosen-port.ts';
import { PortStreams } from './port-streams.ts';

/** What the worker offers. It numbers each opening of the port. */
export interface PortListener {
  received(opening: number, bytes: Uint8Array): void;
  lost(opening: number): void;
}

interface Opening {
  readonly number: number;
  readonly port: SerialPort;
  streams?: PortStreams | undefined;
  closed?: boolean;
}

/** The page's end of a `WebSerialConnector`. It runs the worker's calls on the chosen port. */
export class PortServer {
  readonly #chosen: ChosenPort;
  readonly #worker: Remote<PortListener>;
  /** Openings and closings take turns. A port that hangs holds up only itself, not its successor. */
  readonly #turns = new WeakMap<SerialPort, Promise<unknown>>();
  #current: Opening | undefined;
  /** The number of the opening that the worker still waits for or uses. */
  #wanted: number | undefined;
  /** The browser may go on listing a port for a while after its device has gone. */
  #lost: SerialPort | undefined;

  /** What the worker may call, with the number of the opening that it means. */
  readonly calls = {
    /** Gives the USB id, like "2341:0043". */
    open: async (number: number, baudRate: number): Promise<string | undefined> => {
      void this.release();
      this.#wanted = number;
      const port = await this.#chosen.find();
      if (this.#wanted !== number) throw this.#chosen.gone();
      this.#current = { number, port };
      await this.#connect(this.#current, baudRate);
      return usbIdOf(port);
    },
    write: async (number: number, bytes: Uint8Array): Promise<void> =>
      this.#opening(number).streams?.write(bytes),
    setBaudRate: (number: number, baudRate: number): Promise<void> =>
      this.#connect(this.#opening(number), baudRate),
    setControlLines: (number: number, raised: boolean): Promise<boolean> =>
      this.#opening(number)
        .port.setSignals({ dataTerminalReady: raised, requestToSend: raised })
        .then(
          () => true,
          () => false,
        ),
    close: async (number: number): Promise<void> => {
      if (number === this.#wanted) await this.release();
    },
  };

  constructor(chosen: ChosenPort, lines: WorkerLines) {
    this.#chosen = chosen;
    this.#worker = lines.connect('serial', this.calls);
    chosen.choices.subscribe((port) => {
      this.#lost = undefined;
      const current = this.#current;
      if (current && current.port !== port) void this.#worker.lost.asEvent(current.number);
    });
  }

  /** Lets go of the port, for a worker that has been stopped and cannot. Never rejects. */
  async release(): Promise<void> {
    const opening = this.#current;
    this.#current = undefined;
    this.#wanted = undefined;
    if (!opening) return;
    opening.closed = true;
    await this.#inTurn(opening, () => this.#shut(opening));
  }

  #opening(number: number): Opening {
    if (this.#current?.number !== number) throw this.#chosen.gone();
    return this.#current;
  }

  /** The rate of an open port cannot be changed, so that is closed first. */
  #connect(opening: Opening, baudRate: number): Promise<void> {
    const { number, port } = opening;
    return this.#inTurn(opening, async () => {
      await this.#shut(opening);
      if (opening.closed) throw this.#chosen.gone();
      try {
        opening.streams = await PortStreams.open(port, baudRate, {
          received: (bytes) => void this.#worker.received.asEvent(number, bytes),
          lost: () => {
            this.#lost = port;
            void this.#worker.lost.asEvent(number);
          },
        });
        this.#lost = undefined;
      } catch {
        // The browser gives one error for a port that is busy, forbidden or gone.
        throw port === this.#lost ? this.#chosen.gone() : new Failure(phrase('serial-busy'));
      }
    });
  }

  async #shut(opening: Opening): Promise<void> {
    const { streams } = opening;
    opening.streams = undefined;
    await streams?.close();
  }

  #inTurn({ port }: Opening, work: () => Promise<void>): Promise<void> {
    const done = (this.#turns.get(port) ?? Promise.resolve()).then(work, work);
    this.#turns.set(port, done);
    return done;
  }
}
