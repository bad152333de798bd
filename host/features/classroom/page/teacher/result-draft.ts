// A result while it is being typed. Its winner and its seeds never disagree.
import { InputError } from '../../../../base/errors.ts';
import { phrase } from '../../../../base/phrase.ts';
import { MAX_TOTAL_SEEDS, SIDES, type Side, type Winner } from '../../../../engine/index.ts';
import { cleanName } from '../../../../text/names.ts';
import { type Verdict, winnerBySeeds } from '../../teacher/listed-result.ts';

export interface Draft {
  readonly names: Readonly<Record<Side, string>>;
  /** As typed. */
  readonly seeds: Readonly<Record<Side, string>>;
  readonly winner?: Winner;
}

/** What is known when the form opens. */
export type Known = Omit<Verdict, 'winner'> & Partial<Verdict>;

export function draftFrom({ south, north, winner }: Known): Draft {
  return {
    names: { south: south.name, north: north.name },
    seeds: { south: String(south.seeds ?? ''), north: String(north.seeds ?? '') },
    winner,
  };
}

export function withSeeds(draft: Draft, side: Side, typed: string): Draft {
  const changed = { ...draft, seeds: { ...draft.seeds, [side]: typed } };
  return { ...changed, winner: countedWinner(changed) ?? draft.winner };
}

/** Seeds that show another outcome are emptied. */
export function withWinner(draft: Draft, winner: Winner): Draft {
  const agrees = (countedWinner(draft) ?? winner) === winner;
  return { ...draft, winner, seeds: agrees ? draft.seeds : { south: '', north: '' } };
}

/** Throws an `InputError` if something is missing or cannot be read. */
export function verdictOf(draft: Draft): Verdict {
  const { names, seeds, winner } = draft;
  if (SIDES.some((side) => !cleanName(names[side])))
    throw new InputError(phrase('result-needs-names'));
  if (SIDES.some((side) => seeds[side].trim() && countIn(seeds[side]) === undefined))
    throw new InputError(phrase('result-bad-seeds', { most: MAX_TOTAL_SEEDS }));
  if (!winner) throw new InputError(phrase('result-needs-winner'));
  return { ...playersIn(draft), winner };
}

function countedWinner(draft: Draft): Winner | undefined {
  const players = playersIn(draft);
  return SIDES.every((side) => players[side].seeds !== undefined)
    ? winnerBySeeds(players)
    : undefined;
}

function playersIn({ names, seeds }: Draft): Omit<Verdict, 'winner'> {
  return {
    south: { name: names.south, seeds: countIn(seeds.south) },
    north: { name: names.north, seeds: countIn(seeds.north) },
  };
}

function countIn(typed: string): number | undefined {
  return /^\s*\d+\s*$/.test(typed) && Number(typed) <= MAX_TOTAL_SEEDS ? Number(typed) : undefined;
}
