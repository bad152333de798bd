import type { Page } from '../../../app/page.ts';
import { phrase } from '../../../base/phrase.ts';
import { LearnPage } from './learn.tsx';

export const LEARN_PAGE: Page = {
  path: 'learn',
  title: phrase('page-learn'),
  Component: LearnPage,
};
