import type { Page } from '../../../app/page.ts';
import { phrase } from '../../../base/phrase.ts';
import { WallPage } from './wall.tsx';

export const WALL_PAGE: Page = {
  path: 'wall',
  title: phrase('page-wall'),
  Component: WallPage,
  needs: 'wall',
};
