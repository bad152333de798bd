// johnny-five and firmata-io ship no types, so the parts that are used are described here.
import type { EventEmitter } from 'node:events';
import { createRequire } from 'node:module';

export interface Transport extends EventEmitter {
  write(bytes: Buffer, written: () => void): void;
}

export interface Firmata extends EventEmitter {
  readonly MODES: { readonly INPUT: number; readonly OUTPUT: number };
  readonly pins: { mode?: number }[];
  /** What the next write to each port of eight pins will send. */
  readonly ports: number[];
  /** The message that is being received. */
  readonly buffer: number[];
  readonly reportVersionTimeoutId: NodeJS.Timeout;
  analogPins: number[];
  isReady: boolean;
  reportVersion(answered: () => void): void;
  queryFirmware(answered: () => void): void;
  queryCapabilities(answered: () => void): void;
  queryPinState(pin: number, answered: () => void): void;
  pinMode(pin: number, mode: number): void;
  digitalWrite(pin: number, level: number): void;
  updateDigitalPort(pin: number, level: number): void;
  reportDigitalPin(pin: number, on: number): void;
}

interface Led {
  readonly mode: number;
  readonly isOn: boolean;
  on(): void;
  off(): void;
}

interface JohnnyFive {
  Board: new (options: { io: Firmata; repl: false; sigint: false; debug: false }) => object;
  Button: new (options: { board: object; pin: number; isPullup: boolean }) => EventEmitter;
  Led: new (options: { board: object; pin: number }) => Led;
  ShiftRegister: new (options: {
    board: object;
    size: number;
    pins: Record<'data' | 'clock' | 'latch', number | undefined>;
  }) => { send(bytes: number[]): void };
}

const require = createRequire(import.meta.url);

export const five: JohnnyFive = require('johnny-five');
export const FirmataIo: new (transport: Transport) => Firmata = require('firmata-io').Firmata;
