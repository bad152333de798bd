import type { Page } from '../../../app/page.ts';
import { phrase } from '../../../base/phrase.ts';
import { ResultsPage } from './results.tsx';

export { JoinCode } from './join-code.tsx';
export { SendButton } from './send-button.tsx';
export { TableBadge } from './table-names.tsx';
export { TeacherBar } from './teacher-bar.tsx';
export { TeacherOutOfReach } from './teacher-out-of-reach.tsx';
export { useSentGame } from './use-sent-game.ts';

export const RESULTS_PAGE: Page = {
  path: 'results',
  title: phrase('page-results'),
  Component: ResultsPage,
  unlisted: true,
  needs: 'teacher',
};
