import type { Page } from '../../../app/page.ts';
import { phrase } from '../../../base/phrase.ts';
import { PlayPage } from './play.tsx';

export const PLAY_PAGE: Page = { path: '', title: phrase('page-play'), Component: PlayPage };
