import type { JSX } from 'preact';
import type { LiveView } from '../../../../app/link/host-link.ts';
import { useAnswer } from '../../../../app/link/use-answer.ts';
import { ClassRulesPage } from '../../../fairness/page/teacher/index.ts';
import { ClassPuzzlesPage } from '../../../puzzles/page/teacher/index.ts';
import { ClassHeading } from './class-heading.tsx';
import { PupilsPage } from './pupils.tsx';
import { ResultsPage } from './results.tsx';
import { TeacherWall } from './teacher-wall.tsx';
import { TournamentPage } from './tournament.tsx';

const BODIES = {
  pupils: PupilsPage,
  tournament: TournamentPage,
  results: ResultsPage,
  'class-puzzles': ClassPuzzlesPage,
  'class-rules': ClassRulesPage,
};

export interface ClassPageProps {
  readonly path: 'wall' | keyof typeof BODIES;
  readonly view: LiveView;
}

export function ClassPage({ path, view }: ClassPageProps): JSX.Element {
  return path === 'wall' ? <TeacherWall view={view} /> : <UnderHeading Body={BODIES[path]} />;
}

/** A page about the class in the room, under the class's heading. It starts afresh for another class. */
function UnderHeading({ Body }: { Body(): JSX.Element | null }): JSX.Element {
  const register = useAnswer('teacher.classes', {}).value;
  const summary = useAnswer('teacher.summary', {}).value;
  return (
    <div class="class-page">
      {register && <ClassHeading register={register} summary={summary} />}
      {register && <Body key={register.present} />}
    </div>
  );
}
