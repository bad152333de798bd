import type { Page } from '../../../app/page.ts';
import { SHARED_PATH } from '../../../app/share/share-link.ts';
import { phrase } from '../../../base/phrase.ts';
import { SharedPage } from './shared-page.tsx';

export const SHARED_PAGE: Page = {
  path: SHARED_PATH,
  title: phrase('page-shared'),
  Component: SharedPage,
  unlisted: true,
};
