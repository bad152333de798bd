import * as z from 'zod/mini';
import { SIDES } from '../../engine/index.ts';
import { request } from '../../rpc/feature.ts';
import { nameOrEmptyField, typedNameField } from '../../rpc/fields.ts';
import { RULE_SCHEMAS, seedCountSchema } from '../../table/schemas.ts';
import { PLAYER_KINDS } from '../../table/table.ts';
import { type Invention, InventionKeeper } from './invention.ts';

const inventionSchema: z.ZodMiniType<Invention> = z.partial(
  z.object({
    rules: z.object({ name: typedNameField, ...RULE_SCHEMAS }),
    editing: nameOrEmptyField,
    position: z.object({
      seeds: z.array(seedCountSchema).check(z.length(14)),
      toMove: z.nullable(z.enum(SIDES)),
    }),
    under: nameOrEmptyField,
    south: z.enum(PLAYER_KINDS),
    north: z.enum(PLAYER_KINDS),
  }),
);

export function inventFeature(...parts: ConstructorParameters<typeof InventionKeeper>) {
  const keeper = new InventionKeeper(...parts);
  return {
    requests: {
      invention: request({}, () => keeper.invention, { changes: keeper.changes }),
      change: request({ changes: inventionSchema }, ({ changes }) => keeper.change(changes)),
    },
    stop: () => keeper.stop(),
  };
}
