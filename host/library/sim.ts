// The package's `sowlight/sim` export. docs/library.md shows every name.
import { Duplex } from 'node:stream';
import * as core from '../../sim/simulator.ts';
import { Failure, InputError } from '../base/errors.ts';
import type { ControlledPort } from '../board/port.ts';
import { shippedFirmware } from '../node/firmware-file.ts';
import { offerOnPty, type PtyOffer } from '../node/pty.ts';
import { realTime } from '../node/real-time.ts';
import { explain } from '../words/english.ts';

export type { Faults } from '../../sim/cable.ts';
export type { ResetCause } from '../../sim/chip/chip.ts';
export type { Damage } from '../../sim/flaws.ts';
export type { LineFaults } from '../../sim/line.ts';
export { MemoryBoard, type MemoryBoardOptions } from '../../sim/memory-board.ts';
export type { Latch } from '../../sim/strip.ts';
export type { Clock } from '../base/clock.ts';
export { ManualClock } from '../node/manual-clock.ts';
export type { PtyOffer } from '../node/pty.ts';

/** By default, the shipped firmware runs in real time. */
export interface SimulatorOptions extends Partial<core.SimulatorOptions> {}

/** An open byte stream to the board. An unplug closes it, unless that is `silent`. */
interface StreamPort extends Omit<ControlledPort, 'received' | 'lost' | 'write'> {
  readonly stream: Duplex;
}

/** An Uno or a Nano that runs real firmware, with a strip of pixels and a Node stream for its port. */
export class Simulator extends core.Simulator {
  readonly connector: { open(baudRate: number): Promise<StreamPort> };

  constructor({ hex = shippedFirmware(), clock = realTime, ...options }: SimulatorOptions = {}) {
    try {
      super({ ...options, hex, clock });
    } catch (error) {
      throw worded(error);
    }
    this.connector = {
      open: async (baudRate) => {
        try {
          return withStream(this.cable.openNow(baudRate));
        } catch (error) {
          throw worded(error);
        }
      },
    };
  }
}

/** Makes `path` a serial port with the simulator at its other end. It needs socat. */
export function offerPty(simulator: Simulator, path: string): Promise<PtyOffer> {
  return offerOnPty(simulator.cable, path).catch((error) => Promise.reject(worded(error)));
}

function withStream({ received, lost, write, close, ...controls }: ControlledPort): StreamPort {
  const stream = new Duplex({
    read() {},
    write(bytes: Buffer, _encoding, done) {
      write(bytes);
      done();
    },
    destroy(error, done) {
      void close();
      done(error);
    },
  });
  received.subscribe((bytes) => stream.push(bytes));
  lost.subscribe(() => stream.destroy());
  return { ...controls, stream, close: async () => void stream.destroy() };
}

/** The same kind of error, with a message that is fit to show. */
function worded(error: unknown): unknown {
  if (!(error instanceof Failure)) return error;
  return new (error instanceof InputError ? InputError : Failure)(explain(error));
}
