import {
  entrantsOf,
  type PairingResults,
  playersOf,
  pointsIn,
  type Tournament,
} from './tournament.ts';

export interface Rank {
  /** From 1. Those who are level on points and on the tie-break share it. */
  readonly place: number;
  readonly name: string;
  readonly points: number;
  /**
   * Swiss: the points of all their opponents (Buchholz). Round robin: the points of those they beat,
   * and half the points of those they drew with (Sonneborn-Berger).
   */
  readonly tieBreak: number;
  readonly wins: number;
  readonly draws: number;
  readonly losses: number;
  readonly byes: number;
  /** Of the games that have a result. */
  readonly starts: number;
}

interface Meeting {
  readonly opponent: string;
  readonly points: number;
  readonly started: boolean;
}

/** A bye is worth a win in a Swiss. In a round robin it is worth nothing, since all play all. */
export function rankingOf(tournament: Tournament, pairingResults: PairingResults): Rank[] {
  const isSwiss = tournament.system === 'swiss';
  const records = new Map(
    entrantsOf(tournament).map((name) => [name, { meetings: [] as Meeting[], byes: 0, points: 0 }]),
  );
  for (const [name, record] of records) {
    record.byes = tournament.rounds.filter(({ byes }) => byes.includes(name)).length;
    record.points = isSwiss ? record.byes : 0;
  }
  for (const { pairings } of tournament.rounds)
    for (const pairing of pairings) {
      const result = pairingResults.get(pairing.id);
      for (const name of playersOf(pairing)) {
        const record = records.get(name);
        if (!result || !record) continue;
        const [started, points] = [name === pairing.first, pointsIn(result, name)];
        record.meetings.push({ opponent: pairing[started ? 'second' : 'first'], points, started });
        record.points += points;
      }
    }
  const ranks = [...records].map(([name, { meetings, byes, points }]) => {
    const scoring = (score: number): number => meetings.filter((m) => m.points === score).length;
    const tieBreak = meetings
      .map((each) => (isSwiss ? 1 : each.points) * (records.get(each.opponent)?.points ?? 0))
      .reduce((sum, each) => sum + each, 0);
    const starts = meetings.filter(({ started }) => started).length;
    const [wins, draws, losses] = [scoring(1), scoring(0.5), scoring(0)];
    return { name, points, tieBreak, wins, draws, losses, byes, starts };
  });
  const behind = (a: Omit<Rank, 'place'>, b: Omit<Rank, 'place'>): number =>
    b.points - a.points || b.tieBreak - a.tieBreak;
  return ranks
    .sort((a, b) => behind(a, b) || a.name.localeCompare(b.name))
    .map((rank) => ({ place: 1 + ranks.findIndex((other) => behind(rank, other) === 0), ...rank }));
}
