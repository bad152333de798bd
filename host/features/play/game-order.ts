import * as z from 'zod/mini';
import { parsePosition, type Side } from '../../engine/index.ts';
import { positionField } from '../../rpc/fields.ts';
import { recast } from '../../table/opening.ts';
import { rulesSchema } from '../../table/schemas.ts';
import type { Player, Setup, TableState } from '../../table/table.ts';
import { FIRSTS, PLAYER_KINDS, seatsOf } from '../../table/table.ts';
import { cleanName } from '../../text/names.ts';

const seat = z.object({
  name: z.pipe(z.string(), z.transform(cleanName)),
  kind: z.enum(PLAYER_KINDS),
});

/** The new game that a page asks for. Whatever is left out stays as it is. */
export const gameOrderSchema = z.object({
  rules: z.optional(rulesSchema),
  first: z.optional(z.enum(FIRSTS)),
  position: positionField,
  seats: z.optional(z.object({ south: seat, north: seat })),
});

export function setupOf(
  { rules, first, position, seats }: z.output<typeof gameOrderSchema>,
  state: TableState,
): Partial<Setup> | undefined {
  const seated = (side: Side): Player => {
    const player = seatsOf(state)[side];
    const { kind, name } = seats?.[side] ?? player;
    return { ...recast(player, kind), ...(name && { name }) };
  };
  const setup = {
    ...(rules && { rules }),
    ...(first && { first }),
    ...(position !== undefined && { position: parsePosition(position) }),
    ...(seats && { seats: { south: seated('south'), north: seated('north') } }),
  };
  return Object.keys(setup).length > 0 ? setup : undefined;
}
