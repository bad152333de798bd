import type { JSX } from 'preact';
import { useId } from 'preact/hooks';
import { t } from '../../../../app/language.ts';
import { useAnswer } from '../../../../app/link/use-answer.ts';
import { dropSecondTap } from '../../../../app/ui/double-taps.ts';
import { Button } from '../../../../app/ui/fields.tsx';
import type { TableView } from '../../../../rpc/table-view.ts';
import type { Snapshot } from '../../../../table/snapshot.ts';
import { useWall, Wall } from '../../../wall/page/index.ts';
import { strayingOf } from '../straying.ts';
import { ClassHeading } from './class-heading.tsx';
import { JoinCode } from './join-code.tsx';
import { TeacherBar } from './teacher-bar.tsx';
import { useCodeInSight } from './use-code-in-sight.ts';

export function TeacherWall({ view }: { readonly view: TableView }): JSX.Element {
  const wall = useWall();
  const orders = useAnswer('teacher.orders', {}).value;
  const register = useAnswer('teacher.classes', {}).value;
  const summary = useAnswer('teacher.summary', {}).value;
  const isEmpty = wall?.tables.length === 0;
  const occasion = wall && orders && register && `${register.present} ${orders.link}`;
  const [codeInSight, setCodeInSight] = useCodeInSight(occasion, isEmpty);
  const codeButton = useId();
  const putCodeAway = (): void => {
    setCodeInSight(false);
    dropSecondTap();
    document.getElementById(codeButton)?.focus();
  };
  const round = summary?.round?.open ? summary.round.pairings : undefined;
  const flagOf = (state: Snapshot): string | undefined => {
    const straying = strayingOf(state, orders?.game, round);
    return straying && t(`stray-${straying}`);
  };
  return (
    <Wall
      wall={wall}
      above={register && <ClassHeading register={register} summary={summary} />}
      tools={
        orders && (
          <TeacherBar orders={orders} summary={summary} own={view.state}>
            <Button
              id={codeButton}
              label={t('join-code')}
              aria-expanded={codeInSight}
              onClick={() => setCodeInSight(true)}
            />
          </TeacherBar>
        )
      }
      aside={
        orders &&
        codeInSight && (
          <JoinCode link={orders.link}>
            {!isEmpty && <Button label={t('put-code-away')} primary onClick={putCodeAway} />}
          </JoinCode>
        )
      }
      flagOf={flagOf}
    />
  );
}
