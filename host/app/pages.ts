// What the features put in the shell. No other file of the shell imports a feature.

import type { JSX } from 'preact';
import { RESULTS_PAGE, TableBadge, TeacherOutOfReach } from '../features/classroom/page/index.ts';
import { GAMES_PAGE } from '../features/games/page/index.ts';
import { INVENT_PAGE } from '../features/invent/page/index.ts';
import { LEARN_PAGE } from '../features/lesson/page/index.ts';
import { PLAY_PAGE } from '../features/play/page/index.ts';
import { SHARED_PAGE } from '../features/share/page/index.ts';
import { WALL_PAGE } from '../features/wall/page/index.ts';
import type { Page } from './page.ts';

/** In the order of the navigation. The first is the home page. */
export const PAGES: readonly [Page, ...Page[]] = [
  PLAY_PAGE,
  LEARN_PAGE,
  GAMES_PAGE,
  INVENT_PAGE,
  WALL_PAGE,
  RESULTS_PAGE,
  SHARED_PAGE,
];

type Widget = () => JSX.Element | null;

/** Shown with every page: at the end of the masthead, and below the page. */
export const MASTHEAD_WIDGETS: readonly Widget[] = [TableBadge];
export const FOOT_WIDGETS: readonly Widget[] = [TeacherOutOfReach];
