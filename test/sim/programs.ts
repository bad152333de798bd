// Tiny AVR programs, as opcodes, so that the emulator is tested apart from our firmware.

export const SEI = 0x9478;
const SLEEP = 0x9588;
export const RETI = 0x9518;
const NOP = 0;
const SMCR = 0x53;
export const UDR = 0xc6;

/** A jump by this many words, counted from the next instruction. */
const rjmp = (words) => 0xc000 | (words & 0xfff);
export const HALT = rjmp(-1);
/** Through r16: LDI, then STS. */
export const store = (address, value) => [
  0xe000 | ((value & 0xf0) << 4) | (value & 0x0f),
  0x9300,
  address,
];
/** Through r16: LDS, then STS. */
export const copy = (from, to) => [0x9100, from, 0x9300, to];

/** 115200 baud, receiver and transmitter on. */
export const serial = (interrupts = 0) => [
  ...store(0xc0, 0x02),
  ...store(0xc4, 16),
  ...store(0xc1, 0x18 | interrupts),
];
export const SLEEP_FOREVER = [...store(SMCR, 1), SEI, SLEEP, rjmp(-2)];

const MAIN = 0x40;

/** Intel HEX of `main`, with a short handler at the word address of one interrupt vector. */
export function program(main, vector = 2, handler = []) {
  const words = [rjmp(MAIN - 1), ...Array(MAIN - 1).fill(NOP), ...main];
  words.splice(vector, handler.length, ...handler);
  const records = words.map((word, index) => {
    const bytes = [2, index >> 7, (index * 2) & 0xff, 0, word & 0xff, word >> 8];
    const checksum = -bytes.reduce((sum, byte) => sum + byte);
    return `:${Buffer.from([...bytes, checksum]).toString('hex')}`;
  });
  return [...records, ':00000001FF'].join('\n');
}

export const ECHO = program([...serial(0x80), ...SLEEP_FOREVER], 0x24, [...copy(UDR, UDR), RETI]);
/** Sends MCUSR, the cause of the reset, at each start. */
export const GREETER = [...serial(), ...copy(0x54, UDR)];
