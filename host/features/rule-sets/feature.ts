import * as z from 'zod/mini';
import { request } from '../../rpc/feature.ts';
import { nameOrEmptyField } from '../../rpc/fields.ts';
import type { RuleSets } from '../../store/rule-sets.ts';
import { rulesSchema } from '../../table/schemas.ts';

/** The named rule sets, which every choice of rules offers. */
export function ruleSetsFeature(sets: RuleSets) {
  return {
    requests: {
      list: request({}, () => sets.list(), { changes: sets.changes }),
      /** Gives the rules as kept, since their name may have been taken. */
      keep: request(
        { rules: rulesSchema, replaces: z.optional(nameOrEmptyField) },
        ({ rules, replaces }) => sets.keep(rules, replaces),
      ),
      delete: request({ name: nameOrEmptyField }, ({ name }) => sets.delete(name)),
    },
  };
}
