import { Alarm, type Clock } from '../../base/clock.ts';
import { Emitter } from '../../base/emitter.ts';
import { Failure } from '../../base/errors.ts';
import { phrase } from '../../base/phrase.ts';
import type { Connector, ControlledPort } from '../../board/port.ts';
import type { Remote } from '../../rpc/connect.ts';
import type { LineOptions, WorkerLines } from '../worker-lines.ts';
import type { PortListener, PortServer } from './port-server.ts';

/** A driver can block on a device that has gone. Bluetooth ports take seconds to open. */
const CALL_TIMEOUT_MS = 10_000;
const CLOSE_TIMEOUT_MS = 1000;
/** Closing drops what is unsent, and this is long enough for a host's last message. */
const DRAIN_MS = 20;

/** The worker's way to the port that a `PortServer` in the page holds. One port is open at a time. */
export class WebSerialConnector implements Connector<ControlledPort> {
  readonly #server: Remote<PortServer['calls']>;
  readonly #clock: Clock;
  /** By the number of each opening. */
  readonly #ports = new Map<number, { received: Emitter<Uint8Array>; lost: Emitter }>();
  #openings = 0;
  #usbId: string | undefined;

  /** Nothing reaches the board until `gate` lets it. */
  constructor(lines: WorkerLines, clock: Clock, gate: LineOptions['gate']) {
    const listener: PortListener = {
      received: (opening, bytes) => this.#ports.get(opening)?.received.emit(bytes),
      lost: (opening) => this.#ports.get(opening)?.lost.emit(),
    };
    this.#server = lines.connect('serial', listener, { gate });
    this.#clock = clock;
  }

  async open(baudRate: number): Promise<ControlledPort> {
    const server = this.#server;
    const opening = ++this.#openings;
    const usbId = await this.#inTime(server.open(opening, baudRate)).catch((error) => {
      // It may still open after the timeout.
      void server.close.asEvent(opening);
      throw error;
    });
    this.#usbId = usbId;

    const signals = { received: new Emitter<Uint8Array>(), lost: new Emitter() };
    this.#ports.set(opening, signals);
    let rate = baudRate;
    let closed: Promise<void> | undefined;
    const close = async (): Promise<void> => {
      this.#ports.delete(opening);
      await new Promise<void>((resolve) => this.#clock.after(DRAIN_MS, resolve));
      await this.#inTime(server.close(opening), CLOSE_TIMEOUT_MS).catch(() => {});
    };
    return {
      ...signals,
      // A page is not told what the system calls a port.
      path: usbId ? `USB ${usbId}` : 'Web Serial',
      // Without the copy, a view would be sent with the whole buffer behind it.
      write: (bytes, written = () => {}) =>
        void this.#inTime(server.write(opening, bytes.slice()))
          .catch(() => {})
          .then(written),
      close: () => (closed ??= close()),
      setControlLines: (raised) =>
        this.#inTime(server.setControlLines(opening, raised)).catch(() => false),
      setBaudRate: async (wanted) => {
        // Each change opens the port again, which resets the board.
        if (wanted === rate) return;
        await this.#inTime(server.setBaudRate(opening, wanted));
        rate = wanted;
      },
    };
  }

  async usbId(): Promise<string | undefined> {
    return this.#usbId;
  }

  #inTime<T>(call: Promise<T>, ms = CALL_TIMEOUT_MS): Promise<T> {
    const timeout = new Alarm(this.#clock);
    return new Promise((resolve, reject) => {
      timeout.set(ms, () => reject(new Failure(phrase('serial-stuck'))));
      call.finally(() => timeout.clear()).then(resolve, reject);
    });
  }
}
