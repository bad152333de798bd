import type { Hardware } from '../context/hardware.ts';
import type { HomeFolder } from '../store/home-folder.ts';
import { shippedFirmware } from './firmware-file.ts';
import { realTime } from './real-time.ts';
import type { AskForPort } from './serial/port-chooser.ts';
import { readlineSplitter } from './serial/readline-splitter.ts';

/** Without `ask`, no port is opened while more than one could be the board. What is slow to load waits until it is wanted. */
export function nodeHardware(home: HomeFolder, ask?: AskForPort): Hardware {
  return {
    splitLines: readlineSplitter,
    async serialConnector(path) {
      const [{ SerialConnector }, { readLastBoard, saveLastBoard }] = await Promise.all([
        import('./serial/serial-connector.ts'),
        import('./files/last-board.ts'),
      ]);
      return new SerialConnector({
        path,
        remembered: readLastBoard(home),
        remember: (board) => saveLastBoard(home, board),
        ask,
      });
    },
    async firmataBoard(options) {
      const { FirmataBoard } = await import('./firmata/firmata-board.ts');
      return new FirmataBoard(options);
    },
    firmware: shippedFirmware,
    emulatorClock: realTime,
  };
}
