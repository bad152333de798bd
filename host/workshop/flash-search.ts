import { Failure } from '../base/errors.ts';
import type { Phrase } from '../base/phrase.ts';
import { phrase } from '../base/phrase.ts';
import type { ControlledPort } from '../board/port.ts';
import type { Stk500 } from './stk500.ts';

/** optiboot's, then the old Nano's. */
export const BOOTLOADER_RATES = [115_200, 57_600] as const;

/** Lets the capacitor between DTR and the reset pin discharge. */
const LINES_LOW_MS = 250;
/** The chip's start-up delay is 65 ms. */
const START_UP_MS = 100;
/**
 * optiboot blinks for 375 ms before it reads, the chip has room for one greeting meanwhile, and the
 * remains of a second would end it. It then waits for only a second.
 */
const GREET_EVERY_MS = 450;
const GREETINGS_PER_RESET = 2;
const RESETS_PER_RATE = 2;
/** About five seconds. */
const GREETINGS_PER_PRESS = 11;

export interface FoundBootloader {
  readonly rate: number;
  readonly signature: string;
}

/** Gets the bootloader's attention. It then has to be kept busy. */
export async function findBootloader(
  port: ControlledPort,
  bootloader: Stk500,
  rates: readonly [number] | readonly [number, number],
  say: (message: Phrase) => void,
): Promise<FoundBootloader> {
  const greet = async (greetings: number): Promise<string | undefined> => {
    for (let count = 0; count < greetings; count++) {
      const signature = await bootloader.greet(GREET_EVERY_MS);
      if (signature) return signature;
    }
    return undefined;
  };

  // Bytes at the wrong rate make optiboot start the program, so each try has a reset of its own.
  for (const rate of Array.from({ length: RESETS_PER_RATE }, () => rates).flat()) {
    if (!(await port.setControlLines(false))) break;
    await port.setBaudRate(rate);
    await bootloader.pause(LINES_LOW_MS);
    await port.setControlLines(true);
    await bootloader.pause(START_UP_MS);
    const signature = await greet(GREETINGS_PER_RESET);
    if (signature) return { rate, signature };
  }

  for (const [index, rate] of rates.entries()) {
    await port.setBaudRate(rate);
    say(phrase(index === 0 ? 'flash-press-reset' : 'flash-press-reset-again', { rate }));
    const signature = await greet(GREETINGS_PER_PRESS);
    if (signature) return { rate, signature };
  }

  const { path } = port;
  const [rate, other] = rates;
  throw new Failure(
    other === undefined
      ? phrase('flash-no-bootloader', { path, rate })
      : phrase('flash-no-bootloader-at-either', { path, rate, other }),
  );
}
