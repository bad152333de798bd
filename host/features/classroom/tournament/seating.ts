import type { TableState } from '../../../table/table.ts';
import { type Pairing, type PairingResults, playersOf } from './tournament.ts';

/** As the wall has it. */
export interface SeenTable {
  readonly name: string;
  readonly status: string;
  readonly state: TableState;
  readonly changedAt: number;
}

/**
 * Says where each game of the round is. It is at the table where it was last moved in, and
 * one with no table gets a free one. The rest are for wooden boards, or for the first table to finish.
 * A game that stays where it is stays the same object, and a second call changes nothing.
 */
export function seat(
  pairings: readonly Pairing[],
  pairingResults: PairingResults,
  seen: readonly SeenTable[],
): Pairing[] {
  const tables = seen.filter(({ status }) => status !== 'lost');
  const isOpen = ({ id }: Pairing): boolean => !pairingResults.has(id);
  const open = new Map(pairings.filter(isOpen).map((pairing) => [pairing.id, pairing]));
  const playing = ({ state }: SeenTable): Pairing | undefined =>
    open.get(state.inClass?.pairing ?? '');

  // A table shows its last game until the new one arrives, so only a move proves where a game is.
  const busy = tables
    .filter((table) => playing(table) && table.state.game.plies.length > 0)
    .sort((a, b) => b.changedAt - a.changedAt);
  const idle = tables.filter((table) => !busy.includes(table));

  const found = pairings.map((pairing) => {
    if (!isOpen(pairing)) return pairing;
    const isOwn = ({ name }: SeenTable): boolean => name === pairing.table?.name;
    const hasIt = (table: SeenTable): boolean => playing(table) === pairing;
    const table = busy.find(hasIt) ?? idle.find(isOwn) ?? idle.find(hasIt);
    if (table) return at(pairing, table);
    return busy.some(isOwn) ? { ...pairing, table: undefined } : pairing;
  });

  const taken = found.map(({ table }) => table?.name);
  const free = new Set(idle.filter(({ name }) => !taken.includes(name)));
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

function at(pairing: Pairing, { name, state }: SeenTable): Pairing {
  const title = state.inClass?.title ?? name;
  const same = pairing.table?.name === name && pairing.table.title === title;
  return same ? pairing : { ...pairing, table: { name, title } };
}
