import { Duplex } from 'node:stream';
import { encodeLine } from '../../../host/board/serial/framing.ts';
import { streamAsPort } from '../../../host/node/serial/serial-system.ts';
import { BootloaderModel } from '../../../sim/bootloader-model.ts';
import { FIRMWARE, holds } from './flashing.ts';

/** A board that answers at once. test/system/board/flash.test.ts has the real bootloaders. */
export function fakeBoard({ program = [], ...options } = {}) {
  const flash = Buffer.alloc(32_768, 0xff);
  flash.set(program);
  const board = {
    flash,
    signature: [0x1e, 0x95, 0x0f],
    baudRate: 115_200,
    hasLines: true,
    resetsOnOpen: false,
    /** As an LGT8F328P, whose bootloader can then only clear bits. */
    erasesOnce: false,
    /** Each change of the rate or the lines. */
    controls: [],
    inBootloader: false,
    greets: true,
    /** Sent in answer to anything while the program runs. */
    chatter: '',
    /** May change an answer, or withhold it. */
    meddle: (answer: number[], _command: Buffer): number[] => answer,
    stream: undefined as Duplex | undefined,
    confirmed: false,
    ...options,
    confirm() {
      board.confirmed = true;
    },
    async open(baudRate: number) {
      let rate = baudRate;
      board.inBootloader ||= board.resetsOnOpen;
      const stream: Duplex = new Duplex({
        read() {},
        write(command, _encoding, done) {
          if (rate !== board.baudRate) board.inBootloader = false;
          if (board.inBootloader) stream.push(Buffer.from(board.meddle(obey(command), command)));
          else if (board.greets && rate === 115_200 && holds(flash, FIRMWARE)) {
            stream.push(`${encodeLine('<', 'I sowlight 1 9.9.9')}\n`);
          } else if (board.chatter) stream.push(board.chatter);
          done();
        },
      });
      board.stream = stream;
      return {
        path: 'COM3',
        ...streamAsPort(stream),
        close: async () => void stream.destroy(),
        async setControlLines(raised: boolean) {
          board.controls.push(raised);
          if (board.hasLines && raised) board.inBootloader = true;
          return board.hasLines;
        },
        async setBaudRate(next: number) {
          board.controls.push(next);
          rate = next;
        },
      };
    },
  };

  const bootloader = new BootloaderModel(board);
  function obey(command: Buffer) {
    const before = board.erasesOnce && Buffer.from(flash);
    bootloader.left = false;
    const answer = bootloader.hear(command);
    if (before) flash.set(before.map((byte, index) => byte & flash[index]));
    if (bootloader.left) board.inBootloader = false;
    return answer;
  }
  return board;
}
