import { avrInstruction } from 'avr8js';
import { Core } from './core.ts';
import type { ChipModel } from './model.ts';

/** The registers, and the ports whose bits an instruction can test. */
const TESTABLE_BYTES = 0x40;
const SREG = 0x5f;
/** The high bytes of X, Y and Z. */
const POINTERS = [27, 29, 31];
/** A page of RAM that every model has. */
const RAM_PAGE = 4;

const warmed = new Set<number>();

/**
 * Runs each of the program's instructions on a scratch processor, with all bits clear and all set.
 * avr8js decodes in one large function, whose optimised code V8 throws away at every branch that it
 * meets for the first time. Compiling it again holds the chip up for some 50 ms, and without a
 * warm-up that falls on a game's first presses.
 */
export function warmUp(model: ChipModel, flash: Uint8Array): void {
  // Beyond 32 bits, as the count will be after two minutes.
  const core = new Core(model, flash, 2 ** 32);
  core.progMem.forEach((opcode, address) => {
    if (warmed.has(opcode)) return;
    warmed.add(opcode);
    for (const bits of [0x00, 0xff]) {
      core.data.fill(bits, 0, TESTABLE_BYTES);
      core.data[SREG] = bits;
      for (const register of POINTERS) core.data[register] = RAM_PAGE;
      core.SP = RAM_PAGE << 8;
      core.pc = address;
      avrInstruction(core);
    }
  });
}
