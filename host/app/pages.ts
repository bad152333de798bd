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
import type { Abilities } from '../rpc/messages.ts';
import type { LiveView } from './link/host-link.ts';
import { SHARED_PATH } from './share/share-link.ts';

export interface Page {
  /** The first part of the route. */
  readonly path: string;
  readonly title: Phrase;
  readonly Component: (props: { readonly view: LiveView }) => JSX.Element;
  /** Only an address leads to it. */
  readonly unlisted?: boolean;
  offered?(abilities: Abilities): boolean;
}

/** In the order of the navigation. The first is the home page. */
export const PAGES: readonly [Page, ...Page[]] = [
  { path: '', title: phrase('page-play'), Component: PlayPage },
  { path: 'learn', title: phrase('page-learn'), Component: LearnPage },
  {
    path: 'games',
    title: phrase('page-games'),
    Component: GamesPage,
    offered: ({ control }) => control,
  },
  {
    path: 'invent',
    title: phrase('page-invent'),
    Component: InventPage,
    offered: ({ control, hosted }) => control && hosted,
  },
  {
    path: 'wall',
    title: phrase('page-wall'),
    Component: WallPage,
    offered: ({ classroom }) => classroom,
  },
  {
    path: 'results',
    title: phrase('page-results'),
    Component: ResultsPage,
    unlisted: true,
    offered: ({ runsClass = false, control }) => runsClass && control,
  },
  { path: SHARED_PATH, title: phrase('page-shared'), Component: SharedPage, unlisted: true },
];
