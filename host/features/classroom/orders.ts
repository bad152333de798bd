import * as z from 'zod/mini';
import { MAX_POSITION_LENGTH, type Rules } from '../../engine/index.ts';
import { AID_SCHEMAS, rulesSchema } from '../../table/schemas.ts';
import type { Aids } from '../../table/table.ts';

/** What the teacher has sent. A table starts it once, whenever it first hears of it. */
export interface SentGame {
  readonly id: string;
  readonly rules: Rules;
  /** In the engine's notation. */
  readonly position?: string;
}

export interface Orders extends Aids {
  readonly game?: SentGame;
  /** Changes with each Clear. A table forgets its names once, whenever it first hears of that. */
  readonly cleared?: string;
}

export const NO_ORDERS: Orders = { hints: true, takeBacks: true };

export const ordersSchema: z.ZodMiniType<Orders> = z.object({
  ...AID_SCHEMAS,
  cleared: z.optional(z.string().check(z.maxLength(64))),
  // The switches hold even for a table that is too old for the rules.
  game: z.catch(
    z.optional(
      z.object({
        id: z.string().check(z.maxLength(64)),
        rules: rulesSchema,
        position: z.optional(z.string().check(z.maxLength(MAX_POSITION_LENGTH))),
      }),
    ),
    undefined,
  ),
});
