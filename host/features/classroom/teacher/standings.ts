import { SIDES } from '../../../engine/index.ts';
import { DEFAULT_PLAYER_NAMES } from '../../../table/player-name.ts';
import { isLevel } from '../../../table/table.ts';
import type { ListedResult } from './listed-result.ts';

export interface Standing {
  readonly name: string;
  /** Of the table, for someone who never gave a name: every table has a Player 1. */
  readonly title?: string;
  readonly games: number;
  readonly wins: number;
  readonly draws: number;
}

/** People by their wins. A name is one person at any table, in any letter case. `results` are the oldest first. */
export function standingsOf(results: readonly ListedResult[]): Standing[] {
  const people = new Map<string, Standing>();
  for (const result of results) {
    for (const side of SIDES) {
      const { name, kind } = result[side];
      if (isLevel(kind)) continue;
      const unnamed = DEFAULT_PLAYER_NAMES.includes(name);
      const key = `${unnamed ? result.table : ''}/${name.toLowerCase()}`;
      const before = people.get(key) ?? { name, games: 0, wins: 0, draws: 0 };
      people.set(key, {
        name: before.name,
        ...(unnamed && { title: result.title }),
        games: before.games + 1,
        wins: before.wins + (result.winner === side ? 1 : 0),
        draws: before.draws + (result.winner === 'draw' ? 1 : 0),
      });
    }
  }
  return [...people.values()].sort(
    (a, b) => b.wins - a.wins || b.draws - a.draws || a.name.localeCompare(b.name),
  );
}
