// Who plays whom. A round is the heaviest of the largest matchings, and the weights say what matters most.
// `tournament-pairings` is built on the same matching, but its GPL would not let Sowlight stay under MIT.
/// <reference path="./blossom.d.ts" />
import blossom from 'edmonds-blossom-fixed';
import { pairingsOf, type Round, type Tournament } from './tournament.ts';

export interface Field {
  readonly system: Tournament['system'];
  /** The whole list, which fixes a round robin's schedule. */
  readonly pupils: readonly string[];
  /** What has been paired so far. */
  readonly rounds: readonly Round[];
  readonly points: ReadonlyMap<string, number>;
}

interface Pair {
  readonly first: string;
  readonly second: string;
}

interface Entrant {
  readonly name: string;
  readonly met: Set<string>;
  readonly byes: number;
  readonly halfPoints: number;
  /** Games started, less games in which the other started. */
  lead: number;
  startedLast: boolean;
}

const MAX_LEAD = 2;
/** Each outweighs all that is below it, over a whole round. */
const WEIGHTS = { bye: 2 ** 36, order: 2 ** 8 };
/** No weight may be negative. It is above any cost of being out of order. */
const BASE = 2 ** 34;

/**
 * Pairs as many of the `free` pupils as it can. No pair meets twice, nobody is more than two starts
 * ahead or behind, and whoever is left over has had the fewest byes.
 */
export function pairUp(free: readonly string[], field: Field): Pair[] {
  const options = [...optionsAmong(free, field)];
  const mates = blossom(
    options.map(({ from, to, weight }) => [from, to, weight]),
    true,
  );
  return options.filter(({ from, to }) => mates[from] === to).map(({ pair }) => pair);
}

export function canPair(free: readonly string[], field: Field): boolean {
  return !optionsAmong(free, field).next().done;
}

/** A game that could be played, between two places in the list of free pupils. */
interface Option {
  readonly from: number;
  readonly to: number;
  readonly pair: Pair;
  readonly weight: number;
}

function* optionsAmong(free: readonly string[], field: Field): Generator<Option> {
  const entrants = entrantsIn(free, field);
  const plan = field.system === 'swiss' ? swissPlan(entrants) : roundRobinPlan(field.pupils);
  for (const [from, a] of entrants.entries())
    for (const [to, b] of entrants.entries()) {
      if (to <= from || a.met.has(b.name)) continue;
      const [first, second] = plan.starts(a, b) ? [a, b] : [b, a];
      const worstLead = Math.max(first.lead + 1, 1 - second.lead);
      if (worstLead > MAX_LEAD) continue;
      const worth = WEIGHTS.bye * (a.byes + b.byes) - WEIGHTS.order * plan.cost(a, b) - worstLead;
      yield { from, to, pair: { first: first.name, second: second.name }, weight: BASE + worth };
    }
}

function entrantsIn(free: readonly string[], { rounds, points }: Field): Entrant[] {
  const entrants = new Map(
    free.map((name): [string, Entrant] => {
      const byes = rounds.filter((round) => round.byes.includes(name)).length;
      const halfPoints = 2 * (points.get(name) ?? 0);
      return [name, { name, met: new Set(), byes, halfPoints, lead: 0, startedLast: false }];
    }),
  );
  const note = (name: string, opponent: string, started: boolean): void => {
    const entrant = entrants.get(name);
    if (!entrant) return;
    entrant.met.add(opponent);
    entrant.lead += started ? 1 : -1;
    entrant.startedLast = started;
  };
  for (const { first, second } of pairingsOf(rounds)) {
    note(first, second, true);
    note(second, first, false);
  }
  return [...entrants.values()];
}

interface Plan {
  cost(a: Entrant, b: Entrant): number;
  /** Whether `a` would start against `b`. */
  starts(a: Entrant, b: Entrant): boolean;
}

/** Like meets like. Before that, the bye goes to the lowest score, so pairing a low one costs more. */
function swissPlan(entrants: readonly Entrant[]): Plan {
  const best = Math.max(...entrants.map(({ halfPoints }) => halfPoints));
  return {
    cost: (a, b) =>
      256 * (2 * best - a.halfPoints - b.halfPoints) + (a.halfPoints - b.halfPoints) ** 2,
    starts: (a, b) => (a.lead - b.lead || Number(a.startedLast) - Number(b.startedLast)) <= 0,
  };
}

/**
 * Berger's tables. The game that is earliest in them comes first, so one that was missed is made up.
 * Who starts is fixed by the two places in the list. That evens out for any length of list, so
 * the limit on a lead can put a game off, but never rules it out.
 */
function roundRobinPlan(pupils: readonly string[]): Plan {
  const rounds = pupils.length - 1 + (pupils.length % 2);
  const placeOf = ({ name }: Entrant): number => pupils.indexOf(name);
  return {
    cost(a, b) {
      const [low, high] = [Math.min(placeOf(a), placeOf(b)), Math.max(placeOf(a), placeOf(b))];
      return (low + (high === rounds ? low : high)) % rounds;
    },
    starts: (a, b) => placeOf(a) < placeOf(b) === ((placeOf(a) + placeOf(b)) % 2 === 1),
  };
}
