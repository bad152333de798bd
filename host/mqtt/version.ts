import * as z from 'zod/mini';

/** Of every JSON payload that is sent. */
export const VERSION = 2;

/** Version 1 is version 2 without Oware's rules, so one schema reads both. */
export const versionSchema = z.literal([1, VERSION]);

/** Whether a payload is of a version that is yet to come. */
export function isNewer(payload: string): boolean {
  try {
    return JSON.parse(payload).version > VERSION;
  } catch {
    return false;
  }
}
