import type { Source } from '../base/emitter.ts';

/** An open way for bytes, to and from a board. */
export interface Port {
  readonly path: string;
  /** Subscribe as soon as the port is open: what comes before that may be lost. */
  readonly received: Source<Uint8Array>;
  /** The port is of no more use. After an unplug it may fire once, many times or never. */
  readonly lost: Source<void>;
  /** Never throws. `written` is called when the port has taken the bytes or failed to, and maybe never. */
  write(bytes: Uint8Array, written?: () => void): void;
  /** Releases the port. Never rejects or hangs, and may be called any number of times. */
  close(): Promise<void>;
}

/** A port with the two controls that reaching a bootloader takes. */
export interface ControlledPort extends Port {
  /** Raising DTR and RTS resets most Arduinos. False if the port will not set them. */
  setControlLines(raised: boolean): Promise<boolean>;
  /** Bytes under way may be lost. Rejects with a `Failure`. */
  setBaudRate(baudRate: number): Promise<void>;
}

/** The way to one board: a real serial port, or the simulator's cable. */
export interface Connector<P extends Port = Port> {
  /** Rejects with a `Failure` that names the cause and the cure. A driver calls it for each retry. */
  open(baudRate: number): Promise<P>;
  /** The driver found its board on the port last opened, which is therefore worth remembering. */
  confirm?(): void;
  /** Other firmware spoke on the port last opened, so it may be somebody else's device. */
  doubt?(): void;
  /** Opens the port last opened again, where `open` would choose anew. Rejects as that does. */
  reopen?(baudRate: number): Promise<P>;
  /** The USB vendor and product of the port last opened, like "2341:0043". Never rejects. */
  usbId?(): Promise<string | undefined>;
}

/**
 * Gives the function to hand bytes to. `onLine` gets each line that a line feed ends, without it,
 * as one character a byte (Latin-1).
 */
export type LineSplitter = (onLine: (line: string) => void) => (bytes: Uint8Array) => void;
