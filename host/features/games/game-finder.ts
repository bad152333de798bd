import type { Phrase } from '../../base/phrase.ts';
import type { SavedGames } from '../../store/saved-games.ts';
import { skimRecord } from '../../table/record.ts';
import { type GameEntry, summaryOf } from './game-summary.ts';
import type { Pacing } from './pacing.ts';

export interface GameQuery {
  /** The id of the game after which the list begins. */
  readonly after?: string;
  readonly skip: number;
  readonly limit: number;
}

/** Finds a stretch of the saved games among any number, a slice of time at once. */
export class GameFinder {
  readonly #games: SavedGames;
  readonly #pacing: Pacing;
  readonly #known = new Map<string, { readonly stamp: string; readonly entry?: GameEntry }>();
  /** The folder is listed in one go, so the later stretches of a search share one listing. */
  #listing: readonly string[] | undefined;

  constructor(games: SavedGames, pacing: Pacing) {
    this.#games = games;
    this.#pacing = pacing;
  }

  /** Newest first. `more` says whether there are older ones. */
  async find({
    after,
    skip,
    limit,
  }: GameQuery): Promise<{ readonly entries: GameEntry[]; readonly more: boolean }> {
    const entries: GameEntry[] = [];
    let skipped = 0;
    const giveWay = this.#pacing();
    for (const id of this.#idsAfter(after)) {
      await giveWay();
      const entry = this.#entry(id);
      if (!entry || skipped++ < skip) continue;
      if (entries.length === limit) return { entries, more: true };
      entries.push(entry);
    }
    return { entries, more: false };
  }

  #idsAfter(after: string | undefined): Iterable<string> {
    if (after === undefined) {
      this.#listing = undefined;
      return this.#games.ids();
    }
    this.#listing ??= [...this.#games.ids()];
    const at = this.#listing.indexOf(after);
    return at < 0 ? [] : this.#listing.slice(at + 1);
  }

  /** Plays a game through again only if its file has changed. Nothing if it has gone, or was never played. */
  #entry(id: string): GameEntry | undefined {
    const stat = this.#games.stamp(id);
    if (!stat) return undefined;
    const stamp = `${stat.size} ${stat.writtenAt}`;
    const known = this.#known.get(id);
    if (known?.stamp === stamp) return known.entry;
    const file = this.#games.file(id, skimRecord);
    // A file that the system withheld may open the next time.
    if (file && !('record' in file)) return { ...file, problem: withoutPath(file.problem) };
    const entry = file && summaryOf(id, file.record);
    this.#known.set(id, { stamp, entry });
    return entry;
  }
}

function withoutPath(problem: Phrase): Phrase {
  return problem.code === 'in-file' ? (problem.values?.why as Phrase) : problem;
}
