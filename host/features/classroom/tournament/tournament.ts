// A tournament is its rounds. Who has won is never stored here: it follows from the class's results.
import * as z from 'zod/mini';
import { SIDES } from '../../../engine/index.ts';
import { nameSchema, rulesSchema } from '../../../table/schemas.ts';
import { sameName } from '../../../text/names.ts';
import { PAIRING_SCHEMAS } from '../orders.ts';
import type { ListedResult, Verdict } from '../teacher/listed-result.ts';

export const SYSTEMS = ['round-robin', 'swiss'] as const;

const roundSchema = z.object({
  pairings: z.array(z.object(PAIRING_SCHEMAS)),
  /** Those who were there, and had nobody to play. */
  byes: z.array(nameSchema),
});

export const tournamentSchema = z.object({
  system: z.enum(SYSTEMS),
  rules: rulesSchema,
  rounds: z.array(roundSchema),
  finished: z.boolean(),
});

export type Tournament = z.infer<typeof tournamentSchema>;
export type Round = z.infer<typeof roundSchema>;
export type Pairing = Round['pairings'][number];

/** The result that counts for each pairing, by the pairing's id. */
export type PairingResults = ReadonlyMap<string, ListedResult>;

/** The round that the tables are told of. */
export function presentRound(tournament: Tournament | undefined): Round | undefined {
  return tournament?.finished ? undefined : tournament?.rounds.at(-1);
}

export function withPresentRound(tournament: Tournament, round: Round): Tournament {
  return { ...tournament, rounds: [...tournament.rounds.slice(0, -1), round] };
}

export function pairingsOf(rounds: readonly Round[] = []): Pairing[] {
  return rounds.flatMap(({ pairings }) => pairings);
}

export function playersOf({ first, second }: Pick<Pairing, 'first' | 'second'>): string[] {
  return [first, second];
}

/** Everyone who has been in a round. */
export function entrantsOf(tournament: Pick<Tournament, 'rounds'> | undefined): string[] {
  const names = tournament?.rounds.flatMap(({ pairings, byes }) => [
    ...pairings.flatMap(playersOf),
    ...byes,
  ]);
  return [...new Set(names)];
}

/** Whether that pairing is of a round that is over. */
export function isSettled(tournament: Tournament | undefined, id: string | undefined): boolean {
  const has = (pairing: Pairing): boolean => pairing.id === id;
  return pairingsOf(tournament?.rounds).some(has) && !presentRound(tournament)?.pairings.some(has);
}

/**
 * A pairing may be played twice, or typed in as well. The teacher's word counts, and otherwise the
 * first. This gives the others, of any tournament that the class has had.
 */
export function surplusIn(results: readonly ListedResult[]): Set<ListedResult> {
  const paired = results.filter(({ pairing }) => pairing);
  const counted = new Map<string, ListedResult>();
  for (const result of [...paired.filter(({ byTeacher }) => byTeacher), ...paired]) {
    const names = SIDES.map((side) => result[side].name.toLowerCase());
    const key = [result.pairing, ...names.sort()].join('\n');
    if (!counted.has(key)) counted.set(key, result);
  }
  const counting = new Set(counted.values());
  return new Set(paired.filter((result) => !counting.has(result)));
}

export function pairingResultsOf(
  tournament: Tournament | undefined,
  results: readonly ListedResult[],
): PairingResults {
  const pairings = new Map(pairingsOf(tournament?.rounds).map((each) => [each.id, each]));
  const surplus = surplusIn(results);
  const pairingResults = new Map<string, ListedResult>();
  for (const result of results) {
    const pairing = pairings.get(result.pairing ?? '');
    if (pairing && !surplus.has(result) && isBetween(pairing, result))
      pairingResults.set(pairing.id, result);
  }
  return pairingResults;
}

export function isBetween(pairing: Pairing, result: Verdict): boolean {
  return playersOf(pairing).every((name) =>
    SIDES.some((side) => sameName(result[side].name, name)),
  );
}

/** 1, ½ or 0. The pie rule may have moved that player to the other side. */
export function pointsIn(result: ListedResult, name: string): number {
  if (result.winner === 'draw') return 0.5;
  return sameName(result[result.winner].name, name) ? 1 : 0;
}

export function withEntrantRenamed(tournament: Tournament, from: string, to: string): Tournament {
  const renamed = (name: string): string => (name === from ? to : name);
  const rounds = tournament.rounds.map(({ pairings, byes }) => ({
    pairings: pairings.map((each) => ({
      ...each,
      first: renamed(each.first),
      second: renamed(each.second),
    })),
    byes: byes.map(renamed),
  }));
  return { ...tournament, rounds };
}
