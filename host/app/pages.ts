import type { JSX } from 'preact';
import type { Phrase } from '../base/phrase.ts';
import { phrase } from '../base/phrase.ts';
import { ResultsPage } from '../features/classroom/page/results.tsx';
import { GamesPage } from '../features/games/page/games.tsx';
import { InventPage } from '../features/invent/page/invent.tsx';
import { LearnPage } from '../features/lesson/page/learn.tsx';
import { PlayPage } from '../features/play/page/play.tsx';
import { SharedPage } from '../features/share/page/shared-page.tsx';
import { WallPage } from '../features/wall/page/wall.tsx';
import type { FeatureName } from './link/host-api.ts';
import type { LiveView } from './link/host-link.ts';
import { SHARED_PATH } from './share/share-link.ts';

export interface Page {
  /** The first part of the route. */
  readonly path: string;
  readonly title: Phrase;
  readonly Component: (props: { readonly view: LiveView }) => JSX.Element;
  /** Only an address leads to it. */
  readonly unlisted?: boolean;
  /** It is offered only if the host has this feature, and the page may use it. */
  readonly needs?: FeatureName;
}

/** In the order of the navigation. The first is the home page. */
export const PAGES: readonly [Page, ...Page[]] = [
  { path: '', title: phrase('page-play'), Component: PlayPage },
  { path: 'learn', title: phrase('page-learn'), Component: LearnPage },
  { path: 'games', title: phrase('page-games'), Component: GamesPage, needs: 'games' },
  { path: 'invent', title: phrase('page-invent'), Component: InventPage, needs: 'invent' },
  { path: 'wall', title: phrase('page-wall'), Component: WallPage, needs: 'wall' },
  {
    path: 'results',
    title: phrase('page-results'),
    Component: ResultsPage,
    unlisted: true,
    needs: 'teacher',
  },
  { path: SHARED_PATH, title: phrase('page-shared'), Component: SharedPage, unlisted: true },
];
