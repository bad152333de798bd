import { PAGE_BYTES, STK } from '../host/board/flash/stk500.ts';

const ATMEGA328P_SIGNATURE = [0x1e, 0x95, 0x0f];
/** The bytes between a command's own and its end. */
const ARGUMENT_BYTES: Readonly<Record<number, number>> = {
  [STK.loadAddress]: 2,
  [STK.readPage]: 3,
  [STK.writePage]: 3 + PAGE_BYTES,
};

interface ModelledChip {
  readonly flash: Uint8Array;
  readonly signature?: readonly number[];
}

/** The bootloader's side of STK500, as optiboot speaks it, with no sense of time. */
export class BootloaderModel {
  /** It was told to start the program, or heard something that is no command. */
  left = false;
  readonly #chip: ModelledChip;
  #command: number[] = [];
  #address = 0;

  constructor(chip: ModelledChip) {
    this.#chip = chip;
  }

  /** Gives the answers to the commands that these bytes complete. */
  hear(bytes: Uint8Array): number[] {
    const answers: number[] = [];
    for (const byte of bytes) {
      if (this.left) break;
      const command = this.#command;
      const code = command[0];
      if (code === undefined || command.length <= (ARGUMENT_BYTES[code] ?? 0)) command.push(byte);
      else if (byte === STK.end)
        answers.push(STK.inSync, ...this.#obey(code, command.slice(1)), STK.ok);
      else this.left = true;
    }
    return answers;
  }

  #obey(code: number, rest: readonly number[]): Iterable<number> {
    const { flash, signature = ATMEGA328P_SIGNATURE } = this.#chip;
    const [low = 0, high = 0] = rest;
    this.#command = [];
    if (code === STK.readSignature) return signature;
    if (code === STK.readPage) return flash.subarray(this.#address, this.#address + PAGE_BYTES);
    if (code === STK.loadAddress) this.#address = (2 * (low | (high << 8))) % flash.length;
    if (code === STK.writePage) flash.set(rest.slice(-PAGE_BYTES), this.#address);
    if (code === STK.leave) this.left = true;
    return [];
  }
}
