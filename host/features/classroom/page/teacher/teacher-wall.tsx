import type { JSX } from 'preact';
import { useAnswer } from '../../../../app/link/use-answer.ts';
import type { TableView } from '../../../../rpc/table-view.ts';
import { Wall } from '../../../wall/page/index.ts';
import { JoinCode } from './join-code.tsx';
import { TeacherBar } from './teacher-bar.tsx';

export function TeacherWall({ view }: { readonly view: TableView }): JSX.Element {
  const orders = useAnswer('teacher.orders', {}).value;
  return (
    <Wall
      tools={orders && <TeacherBar orders={orders} view={view} />}
      aside={orders && <JoinCode {...orders} />}
    />
  );
}
