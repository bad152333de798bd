import type { Page } from '../../../app/page.ts';
import { phrase } from '../../../base/phrase.ts';
import { GamesPage } from './games.tsx';

export const GAMES_PAGE: Page = {
  path: 'games',
  title: phrase('page-games'),
  Component: GamesPage,
  needs: 'games',
};
