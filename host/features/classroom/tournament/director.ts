// What the teacher does with a tournament. Each throws an `InputError` if it cannot be done, and a `Failure` if it cannot be saved.
import { InputError } from '../../../base/errors.ts';
import { phrase } from '../../../base/phrase.ts';
import { randomHex } from '../../../base/random.ts';
import { openGame, TWO_HUMANS } from '../../../table/opening.ts';
import type { Verdict } from '../teacher/listed-result.ts';
import type { SchoolClass } from '../teacher/school-class.ts';
import { canPair, type Field, pairUp } from './pairing.ts';
import { rankingOf } from './ranking.ts';
import {
  isBetween,
  pairingsOf,
  playersOf,
  presentRound,
  type Round,
  type Tournament,
  withPresentRound,
} from './tournament.ts';

/** It takes the place of the last, whose games stay among the results. */
export function startTournament(
  group: SchoolClass,
  { system, rules }: Pick<Tournament, 'system' | 'rules'>,
): void {
  openGame({ rules, seats: TWO_HUMANS, first: 'south' }, group.parts);
  addRound(group, { system, rules, rounds: [], finished: false });
}

/** `after` is the round that the teacher was looking at, so that a double tap adds only one. */
export function nextRound(group: SchoolClass, after: number): void {
  addRound(group, tournamentAt(group, after));
}

/** Only while none of its games has a result. Without its first round, there is no tournament. */
export function takeBackRound(group: SchoolClass, round: number): void {
  const tournament = tournamentAt(group, round);
  if (tournament.rounds.at(-1)?.pairings.some(({ id }) => group.pairingResults.has(id)))
    throw new InputError(phrase('round-has-results'));
  const rounds = tournament.rounds.slice(0, -1);
  keep(group, rounds.length > 0 ? { ...tournament, rounds } : undefined);
}

export function setFinished(group: SchoolClass, finished: boolean): void {
  const { tournament } = group.roll;
  if (tournament) keep(group, { ...tournament, finished });
}

/** Mends the present round after pupils have come or gone. Games with a result, or with both players there, stay. */
export function pairAgain(group: SchoolClass, round: number): void {
  const tournament = tournamentAt(group, round);
  const mended = mendedRound(group, tournament);
  if (mended) keep(group, withPresentRound(tournament, mended));
}

/** Nothing if pairing again would change nothing. */
export function mendedRound(group: SchoolClass, tournament: Tournament): Round | undefined {
  const round = presentRound(tournament);
  const { pairingResults } = group;
  if (!round || round.pairings.every(({ id }) => pairingResults.has(id))) return undefined;
  const present = presentIn(group);
  const kept = round.pairings.filter(
    (each) =>
      pairingResults.has(each.id) || playersOf(each).every((name) => present.includes(name)),
  );
  const busy = kept.flatMap(playersOf);
  const free = present.filter((name) => !busy.includes(name));
  const added = draw(group, withPresentRound(tournament, { pairings: kept, byes: [] }), free);
  // A latecomer with nobody to play waits for the next round, and has no bye.
  const wereIn = [...round.pairings.flatMap(playersOf), ...round.byes];
  const byes = added.byes.filter((name) => wereIn.includes(name));
  const same =
    kept.length === round.pairings.length &&
    added.pairings.length === 0 &&
    byes.length === round.byes.length;
  return same ? undefined : { pairings: [...kept, ...added.pairings], byes };
}

/** Types in the result of a pairing that has none. */
export function decide(group: SchoolClass, id: string, verdict: Verdict): void {
  const { tournament } = group.roll;
  const pairing = pairingsOf(tournament?.rounds).find((each) => each.id === id);
  if (!tournament || !pairing || !isBetween(pairing, verdict))
    throw new InputError(phrase('tournament-moved-on'));
  if (group.pairingResults.has(id)) throw new InputError(phrase('pairing-decided'));
  group.typeIn(verdict, tournament.rules.name, id);
}

/** Whether any two of those who are there could play in another round. */
export function canGoOn(group: SchoolClass, tournament: Tournament): boolean {
  return canPair(presentIn(group), fieldOf(group, tournament));
}

function addRound(group: SchoolClass, tournament: Tournament): void {
  const present = presentIn(group);
  if (present.length < 2) throw new InputError(phrase('too-few-pupils'));
  const round = draw(group, tournament, present);
  if (round.pairings.length === 0) throw new InputError(phrase('no-pairs-left'));
  // Only the present round needs its tables, and a long round robin must fit in a file.
  const past = tournament.rounds.map(({ pairings, byes }) => ({
    pairings: pairings.map(({ table: _, ...pairing }) => pairing),
    byes,
  }));
  keep(group, { ...tournament, rounds: [...past, round], finished: false });
  if (group.orders.game) group.order({ game: undefined });
}

function draw(group: SchoolClass, tournament: Tournament, free: readonly string[]): Round {
  const { random, randomBytes } = group.parts;
  // Chance, and not the alphabet, decides between pairings that are equally good.
  const shuffled = free
    .map((name) => ({ name, lot: random() }))
    .sort((a, b) => a.lot - b.lot)
    .map(({ name }) => name);
  const pairs = pairUp(shuffled, fieldOf(group, tournament));
  const paired = pairs.flatMap(playersOf);
  return {
    pairings: pairs
      .sort((a, b) => a.first.localeCompare(b.first))
      .map((pair) => ({ id: randomHex(randomBytes, 6), ...pair })),
    byes: free.filter((name) => !paired.includes(name)),
  };
}

function fieldOf(group: SchoolClass, tournament: Tournament): Field {
  const ranking = rankingOf(tournament, group.pairingResults);
  return {
    ...tournament,
    pupils: group.roll.pupils.map(({ name }) => name),
    points: new Map(ranking.map(({ name, points }) => [name, points])),
  };
}

function presentIn({ roll }: SchoolClass): string[] {
  return roll.pupils.filter(({ absent }) => !absent).map(({ name }) => name);
}

function tournamentAt({ roll: { tournament } }: SchoolClass, round: number): Tournament {
  if (tournament?.rounds.length === round) return tournament;
  throw new InputError(phrase('tournament-moved-on'));
}

function keep(group: SchoolClass, tournament: Tournament | undefined): void {
  group.setRoll({ ...group.roll, tournament });
}
