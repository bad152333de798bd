// A class's pupils and its tournament. They are saved as one, so that a name is corrected in both or in neither.
import * as z from 'zod/mini';
import { InputError } from '../../../base/errors.ts';
import { phrase } from '../../../base/phrase.ts';
import { DEFAULT_PLAYER_NAMES } from '../../../table/player-name.ts';
import { nameSchema } from '../../../table/schemas.ts';
import { sameName } from '../../../text/names.ts';
import { MAX_PUPILS } from '../orders.ts';
import { entrantsOf, tournamentSchema, withEntrantRenamed } from '../tournament/tournament.ts';

export const ROLL_FORMAT = {
  version: 1,
  schema: z.object({
    pupils: z.array(z.object({ name: nameSchema, absent: z.boolean() })),
    tournament: z.optional(tournamentSchema),
  }),
};
export type Roll = z.infer<typeof ROLL_FORMAT.schema>;

/** Passes over a name that is on the list already. This and `withPupilRenamed` throw an `InputError`. */
export function withPupils(roll: Roll, names: readonly string[]): Roll {
  const pupils = [...roll.pupils];
  const entrants = entrantsOf(roll.tournament);
  for (const name of names) {
    checkOwnName(name);
    if (pupils.some((pupil) => sameName(pupil.name, name))) continue;
    // Someone who was removed by mistake has their games again.
    pupils.push({ name: entrants.find((other) => sameName(other, name)) ?? name, absent: false });
  }
  if (pupils.length > MAX_PUPILS)
    throw new InputError(phrase('too-many-pupils', { most: MAX_PUPILS }));
  return { ...roll, pupils };
}

export function withPupilRenamed({ pupils, tournament }: Roll, from: string, to: string): Roll {
  const names = pupils.map(({ name }) => name);
  if (!names.includes(from)) throw new InputError(phrase('pupil-gone', { name: from }));
  checkOwnName(to);
  if ([...names, ...entrantsOf(tournament)].some((name) => name !== from && sameName(name, to)))
    throw new InputError(phrase('pupil-name-taken', { name: to }));
  return {
    pupils: pupils.map((pupil) => (pupil.name === from ? { ...pupil, name: to } : pupil)),
    tournament: tournament && withEntrantRenamed(tournament, from, to),
  };
}

function checkOwnName(name: string): void {
  if (DEFAULT_PLAYER_NAMES.includes(name))
    throw new InputError(phrase('pupil-name-reserved', { name }));
}
