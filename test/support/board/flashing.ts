import { readFileSync } from 'node:fs';
import { type FlashOptions, flashBoard } from '../../../host/board/flash/flash.ts';
import { pagesOf } from '../../../host/board/flash/flash-image.ts';
import { shippedFirmware } from '../../../host/node/firmware-file.ts';
import type { ManualClock } from '../../../host/node/manual-clock.ts';
import { readlineSplitter } from '../../../host/node/serial/readline-splitter.ts';
import { english, explain } from '../../../host/words/english.ts';

export const FIRMWARE = Buffer.concat(pagesOf(shippedFirmware()));

/** Firmware 0.1, as Intel HEX. A board that has it is told to flash. */
export const OUTDATED_HEX = readFileSync('test/data/version-1/sowlight.hex', 'utf8');

/** Somebody else's program, longer than ours: it counts in a register, then starts over. */
export const FOREIGN = Buffer.concat([
  Buffer.alloc(9000, Buffer.of(0x03, 0x95)),
  Buffer.of(0x0c, 0x94, 0, 0),
]);

/** A program that costs nothing to emulate: `ldi r16, 1; out SMCR, r16; sleep`, with no interrupt to end it. */
export const ASLEEP = Buffer.from('01e003bf8895', 'hex');

/** As Intel HEX. */
export function hexOf(program: Buffer) {
  const records = Array.from({ length: Math.ceil(program.length / 16) }, (_, line) => {
    const data = program.subarray(line * 16, line * 16 + 16);
    const bytes = Buffer.of(data.length, line >> 4, line << 4, 0, ...data);
    const sum = bytes.reduce((total, byte) => total + byte);
    return `:${Buffer.of(...bytes, -sum).toString('hex')}\n`;
  });
  return `${records.join('')}:00000001FF\n`;
}

export const holds = (flash: Uint8Array, program: Uint8Array) =>
  Buffer.from(program).equals(flash.subarray(0, program.length));

interface Options extends Partial<FlashOptions> {
  onSay?: (line: string) => void;
  onProgress?: (stage: string, done: number) => void;
}

/** Flashes to the end, with a person who says no unless `mayReplace` is given. */
export async function runFlash(connector, clock: ManualClock, options: Options = {}) {
  const run = { said: [], asked: 0, version: undefined, error: undefined };
  flashBoard({
    connector,
    splitLines: readlineSplitter,
    clock,
    hex: shippedFirmware(),
    baudRate: options.baudRate,
    view: {
      say(message) {
        const line = english(message);
        run.said.push(line);
        options.onSay?.(line);
      },
      progress: (stage, done) => options.onProgress?.(english(stage), done),
    },
    async mayReplace(path) {
      run.asked++;
      return (await options.mayReplace?.(path)) ?? false;
    },
  }).then(
    ({ version }) => Object.assign(run, { version }),
    (error) => Object.assign(run, { error: explain(error) }),
  );
  await clock.until(() => Boolean(run.version ?? run.error), 60_000);
  return run;
}
