import type { Phrase } from '../../base/phrase.ts';
import type { Table, Update } from '../../table/table.ts';
import { describeBeginning, describeUpdate } from '../../words/narration.ts';

/** Follows a table from now on, and gives a function for the last thing worth telling. */
export function latestNewsOf(table: Table): () => Phrase | undefined {
  let news = describeBeginning(table.state);
  let told: Update | undefined;
  table.updates.subscribe((update) => {
    const latest = describeUpdate(update);
    if (latest) [told, news] = [update, latest];
    // A player may have been renamed since.
    else if (told?.state.id === update.state.id)
      news = describeUpdate({
        ...told,
        state: { ...told.state, startSeats: update.state.startSeats },
      });
  });
  return () => news;
}
