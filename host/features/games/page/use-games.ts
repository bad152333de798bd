import { signal } from '@preact/signals';
import { useEffect, useState } from 'preact/hooks';
import { shownLocale } from '../../../app/language.ts';
import { host } from '../../../app/link/host.ts';
import { useAnswer } from '../../../app/link/use-answer.ts';
import { reasonOf } from '../../../base/errors.ts';
import type { Phrase } from '../../../base/phrase.ts';
import type { TableView } from '../../../rpc/table-view.ts';
import type { GameList } from '../game-shelf.ts';
import { gameInPlayKey } from './game-in-play-key.ts';
import { addressOf, type ShelfPlace } from './place.ts';
import { matcherFor } from './search.ts';
import { wordsOnTile } from './tile-words.ts';

const PAGE_SIZE = 12;
/** A search asks for this many games at a time. */
const STRETCH = 500;

/** An import changes the list again and again, so the list waits for its end. */
export const isImporting = signal(false);

interface Found {
  /** Missing until the first of its games is known. */
  readonly list?: GameList;
  /** Older games are still being searched. */
  readonly searching?: boolean;
  readonly problem?: Phrase;
}

/** The games at a place in the list. Only the page knows its own words, so it does the searching. */
export function useGames(place: ShelfPlace, view: TableView): Found {
  const skip = (place.page - 1) * PAGE_SIZE;
  const search = place.search.trim();
  const address = addressOf(place);
  const query = search ? { skip: 0, limit: STRETCH } : { skip, limit: PAGE_SIZE };
  // A long search would never end if it began again at every move.
  const key = search ? [view.state.game, view.state.over].join() : gameInPlayKey(view);
  const { value, problem, fields } = useAnswer('games.list', query, {
    key,
    paused: isImporting.value,
  });
  const first = fields?.limit === query.limit && fields.skip === query.skip ? value : undefined;
  const [found, setFound] = useState<Found & { readonly address: string }>();
  useEffect(() => {
    if (!search || !first) return undefined;
    let wanted = true;
    const fits = matcherFor(search);
    const run = async (): Promise<void> => {
      const matches = [];
      for (let stretch = first; wanted; ) {
        matches.push(...stretch.games.filter((game) => fits(wordsOnTile(game))));
        const list = {
          games: matches.slice(skip, skip + PAGE_SIZE),
          more: matches.length > skip + PAGE_SIZE,
        };
        const searching = stretch.more && !list.more;
        setFound({ address, list, searching });
        if (!searching) return;
        stretch = await host.ask('games.list', {
          after: stretch.games.at(-1)?.id,
          skip: 0,
          limit: STRETCH,
        });
      }
    };
    run().catch((error) => wanted && setFound({ address, problem: reasonOf(error) }));
    return () => {
      wanted = false;
    };
  }, [first, address, shownLocale.value]);
  if (!search) return { list: first, problem };
  return found?.address === address ? { ...found, problem: problem ?? found.problem } : { problem };
}
