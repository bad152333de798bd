// Only a Node host can teach, so nothing in this folder is part of the browser edition.
import type { Page } from '../../../../app/page.ts';
import { phrase } from '../../../../base/phrase.ts';
import { PupilsPage } from './pupils.tsx';
import { ResultsPage } from './results.tsx';
import { TeacherWall } from './teacher-wall.tsx';
import { TournamentPage } from './tournament.tsx';

const offered: Page['offered'] = ({ features }) => features.includes('teacher');

function classPage(path: 'pupils' | 'tournament' | 'results', Component: Page['Component']): Page {
  return { path, title: phrase(`page-${path}`), Component, offered, unlisted: true };
}

export const TEACHER_PAGES: readonly Page[] = [
  { path: 'wall', title: phrase('page-wall'), Component: TeacherWall, offered },
  classPage('pupils', PupilsPage),
  classPage('tournament', TournamentPage),
  classPage('results', ResultsPage),
];
