import { actionOf, SIDES } from '../../engine/index.ts';
import type { SavedGames } from '../../store/saved-games.ts';
import { type ParsedRecord, skimRecord } from '../../table/record.ts';

/** Just enough of a game to rule out that another is a version of it. */
interface Outline {
  readonly players: string;
  /** Every other version begins with them, or is their beginning. After a take-back that need not be so, and it is empty. */
  readonly moves: string;
}

/**
 * Finds the saved games that an .ogn file with no id may be a version of, by its day, its players and
 * its moves. It reads each saved game once, so it is to be kept for one batch of files and no longer.
 */
export class Kindred {
  readonly #games: SavedGames;
  /** By how their ids begin, and then by their ids. */
  readonly #outlines = new Map<string, Map<string, Outline | undefined>>();

  constructor(games: SavedGames) {
    this.#games = games;
  }

  /** Among those whose ids begin with `kin`. */
  of(record: ParsedRecord, kin: string): string[] {
    const outlines =
      this.#outlines.get(kin) ??
      new Map(Array.from(this.#games.ids(kin), (id) => [id, this.#read(id)]));
    this.#outlines.set(kin, outlines);
    const { players, moves } = outlineOf(record);
    const fits = (kept: Outline | undefined): boolean =>
      kept?.players === players && (kept.moves.startsWith(moves) || moves.startsWith(kept.moves));
    return [...outlines.keys()].filter((id) => id === record.state.id || fits(outlines.get(id)));
  }

  /** The game is new, or may have changed. */
  saw(id: string): void {
    for (const [kin, outlines] of this.#outlines)
      if (id.startsWith(kin)) outlines.set(id, this.#read(id));
  }

  #read(id: string): Outline | undefined {
    const file = this.#games.file(id, skimRecord);
    return file && 'record' in file ? outlineOf(file.record) : undefined;
  }
}

function outlineOf({ state, changes }: ParsedRecord): Outline {
  const isStraight = changes.every(({ type }) => type !== 'undo');
  return {
    players: JSON.stringify(SIDES.map((side) => state.startSeats[side].name)),
    moves: isStraight ? state.game.plies.map(actionOf).join('') : '',
  };
}
