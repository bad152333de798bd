// Only a Node host can teach, so nothing in this folder is part of the browser edition.
import { useAnswer } from '../../../../app/link/use-answer.ts';
import type { Page } from '../../../../app/page.ts';
import { phrase } from '../../../../base/phrase.ts';
import { ClassHeading } from './class-heading.tsx';
import { PupilsPage } from './pupils.tsx';
import { ResultsPage } from './results.tsx';
import { TeacherWall } from './teacher-wall.tsx';
import { TournamentPage } from './tournament.tsx';

const offered: Page['offered'] = ({ features }) => features.includes('teacher');

/** A page about the class in the room, under that one's heading. It starts afresh for another class. */
function classPage(path: 'pupils' | 'tournament' | 'results', Body: Page['Component']): Page {
  const Component: Page['Component'] = ({ view }) => {
    const register = useAnswer('teacher.classes', {}).value;
    const summary = useAnswer('teacher.summary', {}).value;
    return (
      <div class="class-page">
        {register && <ClassHeading register={register} summary={summary} />}
        {register && <Body key={register.present} view={view} />}
      </div>
    );
  };
  return { path, title: phrase(`page-${path}`), Component, offered, unlisted: true };
}

export const TEACHER_PAGES: readonly Page[] = [
  { path: 'wall', title: phrase('page-wall'), Component: TeacherWall, offered },
  classPage('pupils', PupilsPage),
  classPage('tournament', TournamentPage),
  classPage('results', ResultsPage),
];
