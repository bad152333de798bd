// What the features put in the shell. No other file of the shell imports a feature.
import type { JSX } from 'preact';
import { type Phrase, phrase } from '../base/phrase.ts';
import { TableBadge } from '../features/classroom/page/table-names.tsx';
import { PupilsPage } from '../features/classroom/page/teacher/pupils.tsx';
import { ResultsPage } from '../features/classroom/page/teacher/results.tsx';
import { TournamentPage } from '../features/classroom/page/teacher/tournament.tsx';
import { TeacherOutOfReach } from '../features/classroom/page/teacher-out-of-reach.tsx';
import { GamesPage } from '../features/games/page/games.tsx';
import { InventPage } from '../features/invent/page/invent.tsx';
import { LearnPage } from '../features/lesson/page/learn.tsx';
import { PlayPage } from '../features/play/page/play.tsx';
import { SharedPage } from '../features/share/page/shared-page.tsx';
import { WallPage } from '../features/wall/page/wall.tsx';
import type { Abilities } from '../rpc/protocol.ts';
import type { FeatureName } from './link/host-api.ts';
import type { LiveView } from './link/host-link.ts';
import { SHARED_PATH } from './share/share-link.ts';

interface Page {
  /** The first part of the route. */
  readonly path: string;
  readonly title: Phrase;
  readonly Component: (props: { readonly view: LiveView }) => JSX.Element;
  /** Only an address leads to it. */
  readonly unlisted?: boolean;
  offered?(abilities: Abilities): boolean;
}

// The navigation keeps these two kinds while the host has no table, and so no features.
const toPlayers: Page['offered'] = ({ control }) => control;
const atHost: Page['offered'] = ({ control, hosted }) => control && hosted;
const given = (feature: FeatureName) => (able: Abilities) => able.features.includes(feature);

/** In the order of the navigation. The first is the home page. */
export const PAGES: readonly [Page, ...Page[]] = [
  { path: '', title: phrase('page-play'), Component: PlayPage },
  { path: 'learn', title: phrase('page-learn'), Component: LearnPage },
  { path: 'games', title: phrase('page-games'), Component: GamesPage, offered: toPlayers },
  { path: 'invent', title: phrase('page-invent'), Component: InventPage, offered: atHost },
  { path: 'wall', title: phrase('page-wall'), Component: WallPage, offered: given('wall') },
  {
    path: 'results',
    title: phrase('page-results'),
    Component: ResultsPage,
    offered: given('teacher'),
    unlisted: true,
  },
  {
    path: 'pupils',
    title: phrase('page-pupils'),
    Component: PupilsPage,
    offered: given('teacher'),
    unlisted: true,
  },
  {
    path: 'tournament',
    title: phrase('page-tournament'),
    Component: TournamentPage,
    offered: given('teacher'),
    unlisted: true,
  },
  { path: SHARED_PATH, title: phrase('page-shared'), Component: SharedPage, unlisted: true },
];

/** Shown with every page: at the end of the masthead, and below the page. */
export const MASTHEAD_WIDGETS = [TableBadge];
export const FOOT_WIDGETS = [TeacherOutOfReach];
