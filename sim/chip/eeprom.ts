import { AVREEPROM, type CPU, eepromConfig } from 'avr8js';
import { Emitter } from '../../host/base/emitter.ts';
import type { Random } from '../../host/base/random.ts';

export const EEPROM_BYTES = 1024;
export const ERASED_BYTE = 0xff;
const WRITE_CYCLES = eepromConfig.eraseCycles + eepromConfig.writeCycles;

/** The ATmega328P's EEPROM, which outlasts resets and power cuts. */
export class Eeprom {
  readonly bytes = new Uint8Array(EEPROM_BYTES).fill(ERASED_BYTE);
  /** How often each byte has been written. */
  readonly wear = new Uint32Array(EEPROM_BYTES);
  /** The address, as each write begins. */
  readonly writes = new Emitter<number>();
  readonly #random: Random;
  #lastWrite: { readonly address: number; readonly until: number } | undefined;

  /** `random` says what a write leaves when it loses its power. */
  constructor(contents: ArrayLike<number>, random: Random) {
    if (contents.length > EEPROM_BYTES)
      throw new RangeError(`An EEPROM has ${EEPROM_BYTES} bytes.`);
    this.bytes.set(contents);
    this.#random = random;
  }

  attach(cpu: CPU): void {
    const { bytes, wear } = this;
    new AVREEPROM(cpu, {
      readMemory: (address) => bytes[address % EEPROM_BYTES] ?? ERASED_BYTE,
      eraseMemory: (address) => {
        bytes[address % EEPROM_BYTES] = ERASED_BYTE;
      },
      writeMemory: (wide, value) => {
        const address = wide % EEPROM_BYTES;
        bytes[address] = (bytes[address] ?? ERASED_BYTE) & value;
        wear[address] = (wear[address] ?? 0) + 1;
        this.#lastWrite = { address, until: cpu.cycles + WRITE_CYCLES };
        this.writes.emit(address);
      },
    });
  }

  /** A byte that is being written at that cycle is left with any value. */
  cutPower(cycle: number): void {
    const write = this.#lastWrite;
    this.#lastWrite = undefined;
    if (write && cycle < write.until) this.bytes[write.address] = Math.floor(this.#random() * 256);
  }
}
