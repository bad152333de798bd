// Schemas for the fields that several features' requests have.
import * as z from 'zod/mini';
import { MAX_POSITION_LENGTH } from '../engine/index.ts';
import { cleanName, MAX_NAME_LENGTH } from '../text/names.ts';

export function wholeNumberField(min: number, max: number): z.ZodMiniNumberFormat {
  return z.int().check(z.minimum(min), z.maximum(max));
}

export function textField(maxLength: number): z.ZodMiniString<string> {
  return z.string().check(z.maxLength(maxLength));
}

export const gameIdField = textField(64);
/** The moment that the page was showing. */
export const seenField = z.object({ id: gameIdField, revision: z.int() });
export const pitField = wholeNumberField(0, 12).check(z.refine((hollow) => hollow !== 6));
/** In the engine's notation. */
export const positionField = z.optional(textField(MAX_POSITION_LENGTH));

/** A letter may be two UTF-16 units. */
export const typedNameField = textField(2 * MAX_NAME_LENGTH);
export const nameOrEmptyField = z.pipe(typedNameField, z.transform(cleanName));
export const nameField = nameOrEmptyField.check(z.minLength(1));
