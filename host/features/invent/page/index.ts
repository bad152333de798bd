import type { Page } from '../../../app/page.ts';
import { phrase } from '../../../base/phrase.ts';
import { InventPage } from './invent.tsx';

export const INVENT_PAGE: Page = {
  path: 'invent',
  title: phrase('page-invent'),
  Component: InventPage,
  needs: 'invent',
};
