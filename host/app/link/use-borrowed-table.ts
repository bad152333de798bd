import { type ReadonlySignal, useSignal } from '@preact/signals';
import { useEffect, useState } from 'preact/hooks';
import type { BorrowedTable } from '../../rpc/borrower-feed.ts';
import type { TableNews } from '../../rpc/table-feed.ts';
import { host } from './host.ts';
import type { FeedName, NewsOf } from './host-api.ts';
import type { LiveView } from './host-link.ts';

type BorrowerFeed = {
  [Name in FeedName]: NewsOf<Name> extends TableNews<BorrowedTable<unknown> | null> ? Name : never;
}[FeedName];

type ShownBy<Name extends BorrowerFeed> = NonNullable<
  Extract<NewsOf<Name>, { shown: unknown }>['shown']
>;

export type LiveBorrowedTable<Name extends BorrowerFeed> = ShownBy<Name> & {
  readonly view: LiveView;
  readonly lights: ReadonlySignal<readonly number[]>;
};

/** The table of something that has borrowed the board, while it has. The host ends it when no page uses this. */
export function useBorrowedTable<Name extends BorrowerFeed>(
  feed: Name,
): LiveBorrowedTable<Name> | undefined {
  const lights = useSignal<readonly number[]>([]);
  const [table, setTable] = useState<LiveBorrowedTable<Name>>();
  useEffect(
    () =>
      host.follow<BorrowerFeed>(feed, (news) => {
        if ('pixels' in news) lights.value = news.pixels;
        else {
          const { shown } = news;
          const live = shown && { ...shown, view: host.live(shown.view), lights };
          setTable((live ?? undefined) as LiveBorrowedTable<Name> | undefined);
        }
      }),
    [feed],
  );
  return table;
}
