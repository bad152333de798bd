import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { Failure, messageOf } from '../base/errors.ts';

/** The text of firmware/sowlight.hex. */
export function shippedFirmware(): string {
  try {
    const path = createRequire(import.meta.url).resolve('sowlight/firmware/sowlight.hex');
    return readFileSync(path, 'utf8');
  } catch (error) {
    const cause = messageOf(error).split('\n')[0];
    throw new Failure(`Cannot read the firmware: ${cause}. Build it with "npm run firmware".`);
  }
}
