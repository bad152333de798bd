import type { TableState } from '../../../table/table.ts';
import { type Deciders, type Pairing, playersOf } from './tournament.ts';

/** As the wall has it. */
export interface SeenTable {
  readonly name: string;
  readonly status: string;
  readonly state: TableState;
}

/**
 * Says where each game of the round is. One that pupils have taken to another table is there, and
 * one with no table gets a free one. The rest are for wooden boards, or for the first table to finish.
 * A game that has not moved is the same object.
 */
export function seat(
  pairings: readonly Pairing[],
  deciders: Deciders,
  seen: readonly SeenTable[],
): Pairing[] {
  const tables = seen.filter(({ status }) => status !== 'lost');
  const isOpen = ({ id }: Pairing): boolean => !deciders.has(id);
  const open = new Map(pairings.filter(isOpen).map((pairing) => [pairing.id, pairing]));
  const playing = ({ state }: SeenTable): Pairing | undefined =>
    open.get(state.inClass?.pairing ?? '');

  const found = pairings.map((pairing) => {
    if (!isOpen(pairing)) return pairing;
    const own = tables.find(({ name }) => name === pairing.table?.name);
    const [furthest] = tables
      .filter((table) => playing(table) === pairing)
      .sort((a, b) => movesAt(b) - movesAt(a) || Number(b === own) - Number(a === own));
    // A table that has yet to hear of its game still shows the last, and only a move is a claim.
    if (furthest && (furthest === own || !own || movesAt(furthest) > 0))
      return at(pairing, furthest);
    const other = own && playing(own);
    return other && movesAt(own) > 0 ? { ...pairing, table: undefined } : pairing;
  });

  const free = new Set(
    tables.filter(({ name }) => found.every(({ table }) => table?.name !== name)),
  );
  const give = (suits: (table: SeenTable, pairing: Pairing) => boolean) => (pairing: Pairing) => {
    const table = !pairing.table && isOpen(pairing) && [...free].find((t) => suits(t, pairing));
    if (!table) return pairing;
    free.delete(table);
    return at(pairing, table);
  };
  return found.map(give(seatsOneOf)).map(give(() => true));
}

/** Then only the other has to move. */
function seatsOneOf({ state }: SeenTable, pairing: Pairing): boolean {
  return Object.values(state.startSeats).some(({ name }) => playersOf(pairing).includes(name));
}

function movesAt({ state }: SeenTable): number {
  return state.game.plies.length;
}

function at(pairing: Pairing, { name, state }: SeenTable): Pairing {
  const title = state.inClass?.title ?? name;
  const same = pairing.table?.name === name && pairing.table.title === title;
  return same ? pairing : { ...pairing, table: { name, title } };
}
