import type { Clock } from '../../base/clock.ts';
import { Failure, messageOf } from '../../base/errors.ts';
import { phrase } from '../../base/phrase.ts';
import type { Connector, ControlledPort } from '../../board/port.ts';
import { systemClock } from '../system-clock.ts';
import { type BoardIdentity, type ListedPort, portIdentity } from './identity.ts';
import { type AskForPort, PortChooser } from './port-chooser.ts';
import { calloutPath, PortListing } from './port-listing.ts';
import { whyNotOpened } from './problems.ts';
import { nodeSerialSystem, type SerialSystem } from './serial-system.ts';

export interface SerialConnectorOptions {
  /** The port that the user named. It is opened whether or not it is listed. */
  readonly path?: string | undefined;
  readonly remembered?: BoardIdentity | undefined;
  /** Told of each board that answers. Must not throw. */
  readonly remember?: ((identity: BoardIdentity) => void) | undefined;
  /** Called at most once, when more than one port could be the board. */
  readonly ask?: AskForPort | undefined;
  readonly system?: SerialSystem;
  readonly clock?: Clock;
}

/** Finds and opens the serial port of a physical board. */
export class SerialConnector implements Connector<ControlledPort> {
  readonly #path: string | undefined;
  readonly #remember: SerialConnectorOptions['remember'];
  readonly #system: SerialSystem;
  readonly #chooser: PortChooser;
  readonly #listing: PortListing;
  #port: ControlledPort | undefined;
  /** The listing from which the open port was picked. Undefined if it was opened by name. */
  #pickedFrom: readonly ListedPort[] | undefined;

  constructor(options: SerialConnectorOptions = {}) {
    const { path, remembered, ask, system = nodeSerialSystem, clock = systemClock } = options;
    this.#system = system;
    this.#path = path === undefined ? undefined : calloutPath(path, system.platform);
    this.#listing = new PortListing(system, clock);
    this.#remember = options.remember;
    // A named port overrules the memory of other runs.
    this.#chooser = new PortChooser(system.platform, clock, path ? undefined : remembered, ask);
  }

  async open(baudRate: number): Promise<ControlledPort> {
    // A port left open by a failed handshake would be locked against this attempt.
    await this.#port?.close();
    this.#port = undefined;
    this.#pickedFrom = undefined;
    this.#port = await (this.#path === undefined
      ? this.#openChosen(baudRate)
      : this.#openNamed(this.#path, baudRate));
    return this.#port;
  }

  async reopen(baudRate: number): Promise<ControlledPort> {
    if (!this.#port) return this.open(baudRate);
    await this.#port.close();
    this.#port = await this.#open(this.#port.path, baudRate);
    return this.#port;
  }

  async usbId(): Promise<string | undefined> {
    if (!this.#port) return undefined;
    const { path } = this.#port;
    const port = this.#listedAt(path, this.#pickedFrom ?? (await this.#listOrNothing()));
    return port.vendorId && `${port.vendorId}:${port.productId}`;
  }

  doubt(): void {
    if (this.#port && this.#pickedFrom)
      this.#chooser.doubted(this.#listedAt(this.#port.path, this.#pickedFrom));
  }

  confirm(): void {
    const path = this.#port?.path;
    if (path === undefined) return;
    if (this.#pickedFrom) this.#adopt(path, this.#pickedFrom);
    else void this.#listOrNothing().then((ports) => this.#adopt(path, ports));
  }

  #listedAt(path: string, ports: readonly ListedPort[]): ListedPort {
    const device = this.#system.resolve(path);
    return ports.find((each) => each.path === path || each.path === device) ?? { path };
  }

  #adopt(path: string, ports: readonly ListedPort[]): void {
    const port = this.#listedAt(path, ports);
    this.#chooser.confirmed(port, ports);
    this.#remember?.(portIdentity(port));
  }

  async #openChosen(baudRate: number): Promise<ControlledPort> {
    const ports = await this.#listWithRemembered();
    return this.#openListed(await this.#chooser.choose(ports), ports, baudRate);
  }

  async #openNamed(path: string, baudRate: number): Promise<ControlledPort> {
    try {
      return await this.#open(path, baudRate);
    } catch (error) {
      // The board that answered there may have come back under another path.
      if (this.#chooser.board?.vendorId === undefined) throw error;
      const ports = await this.#listOrNothing();
      const moved = this.#chooser.recognize(ports);
      if (!moved || moved.path === path) throw error;
      return this.#openListed(moved, ports, baudRate);
    }
  }

  async #openListed(
    listed: ListedPort,
    ports: readonly ListedPort[],
    baudRate: number,
  ): Promise<ControlledPort> {
    const port = await this.#open(listed.path, baudRate);
    this.#chooser.opened(listed);
    this.#pickedFrom = ports;
    return port;
  }

  async #open(path: string, baudRate: number): Promise<ControlledPort> {
    try {
      return await this.#system.open(path, baudRate);
    } catch (error) {
      throw new Failure(whyNotOpened(path, messageOf(error), this.#system.platform === 'linux'));
    }
  }

  /** Adds a remembered board that no listing can show: a pseudo-terminal, or any without udevadm. */
  async #listWithRemembered(): Promise<readonly ListedPort[]> {
    const board = this.#chooser.board;
    const there = board !== undefined && this.#system.resolve(board.path) !== undefined;
    try {
      const ports = await this.#listing.ports();
      const unlisted =
        there && board.vendorId === undefined && !ports.some(({ path }) => path === board.path);
      return unlisted ? [...ports, board] : ports;
    } catch (error) {
      if (there) return [board];
      // Whatever was known to be there has gone, which the chooser needs to notice.
      this.#chooser.recognize([]);
      throw new Failure(phrase('port-list-failed', { cause: messageOf(error) }));
    }
  }

  #listOrNothing(): Promise<readonly ListedPort[]> {
    return this.#listing.ports().catch(() => []);
  }
}
