// The tournament as the teacher's page shows it.
import { type ListedResult, resultIdOf } from '../teacher/listed-result.ts';
import type { SchoolClass } from '../teacher/school-class.ts';
import { canGoOn, mendedRound } from './director.ts';
import { type Rank, rankingOf } from './ranking.ts';
import { type Pairing, surplusIn, type Tournament } from './tournament.ts';

export interface ShownResult extends ListedResult {
  readonly id: string;
  /** Of the tournament, from 1, if it counts there. */
  readonly round?: number;
  /** Its pairing has another result, which counts in its place. */
  readonly surplus?: boolean;
}

export interface ShownPairing extends Pairing {
  /** By the pie rule, `first` may have ended as its North. */
  readonly result?: ShownResult;
}

export interface ShownTournament extends Omit<Tournament, 'rounds'> {
  readonly rounds: readonly {
    readonly pairings: readonly ShownPairing[];
    readonly byes: readonly string[];
  }[];
  readonly ranking: readonly Rank[];
  /** Pupils have come or gone, and pairing again would change the present round. */
  readonly needsMending: boolean;
  /** Those who are there can play another round. */
  readonly canGoOn: boolean;
}

export function showTournament(group: SchoolClass): ShownTournament | null {
  const { tournament } = group.roll;
  if (!tournament) return null;
  const { pairingResults } = group;
  const rounds = tournament.rounds.map(({ pairings, byes }, index) => ({
    pairings: pairings.map((pairing) => {
      const result = pairingResults.get(pairing.id);
      return {
        ...pairing,
        result: result && { ...result, id: resultIdOf(result), round: index + 1 },
      };
    }),
    byes,
  }));
  return {
    ...tournament,
    rounds,
    ranking: rankingOf(tournament, pairingResults),
    needsMending: mendedRound(group, tournament) !== undefined,
    canGoOn: canGoOn(group, tournament),
  };
}

/** The oldest first. */
export function showResults({ book, roll, pairingResults }: SchoolClass): ShownResult[] {
  const rounds = new Map(
    roll.tournament?.rounds.flatMap(({ pairings }, index) =>
      pairings.map(({ id }) => [id, index + 1] as const),
    ),
  );
  const surplus = surplusIn(book.results);
  return book.results.map((result) => {
    const { pairing = '' } = result;
    return {
      ...result,
      id: resultIdOf(result),
      ...(pairingResults.get(pairing) === result && { round: rounds.get(pairing) }),
      ...(surplus.has(result) && { surplus: true }),
    };
  });
}
