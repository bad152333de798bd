import type { Hardware } from '../session/hardware.ts';
import { shippedFirmware } from './firmware-file.ts';
import { realTime } from './real-time.ts';
import type { BoardIdentity } from './serial/identity.ts';
import type { AskForPort } from './serial/port-chooser.ts';
import { readlineSplitter } from './serial/readline-splitter.ts';
import { SerialConnector } from './serial/serial-connector.ts';

export interface NodeHardwareOptions {
  /** The board that answered last, asked for only when a port is wanted. */
  readonly remembered?: () => BoardIdentity | undefined;
  /** Told of each board that answers. Must not throw. */
  readonly remember?: (identity: BoardIdentity) => void;
  /** Without it, no port is opened while more than one could be the board. */
  readonly ask?: AskForPort | undefined;
}

export function nodeHardware({ remembered, remember, ask }: NodeHardwareOptions = {}): Hardware {
  return {
    splitLines: readlineSplitter,
    serialConnector: (path) =>
      new SerialConnector({ path, remembered: remembered?.(), remember, ask }),
    async firmataBoard(options) {
      // johnny-five is slow to load.
      const { FirmataBoard } = await import('./firmata/firmata-board.ts');
      return new FirmataBoard(options);
    },
    firmware: shippedFirmware,
    emulatorClock: realTime,
  };
}
