import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../../../app/language.ts';
import { host } from '../../../../app/link/host.ts';
import { useAnswer } from '../../../../app/link/use-answer.ts';
import { ConfirmSheet } from '../../../../app/ui/confirm-sheet.tsx';
import { Button, Problem, Toggle } from '../../../../app/ui/fields.tsx';
import type { Roll } from '../../teacher/roll.ts';
import { NamingSheet } from './naming-sheet.tsx';
import { AddPupils } from './pupils-add.tsx';
import { useAttendance } from './use-attendance.ts';
import './pupils.css';

export function PupilsPage(): JSX.Element {
  const pupils = useAnswer('teacher.pupils', {}).value;
  return (
    <div class="pupils">
      {pupils && <AddPupils listed={pupils.map(({ name }) => name)} />}
      {pupils && <PupilList pupils={pupils} />}
    </div>
  );
}

function PupilList({ pupils }: Pick<Roll, 'pupils'>): JSX.Element {
  const [renaming, setRenaming] = useState<string>();
  const [removing, setRemoving] = useState<string[]>();
  const { problem, mark } = useAttendance();
  const absent = pupils.filter((pupil) => pupil.absent).length;
  return (
    <section class="card">
      <div class="card-head">
        <h2>{t('pupils-counted', { count: pupils.length, absent })}</h2>
        {pupils.length > 1 && (
          <Button
            label={t('remove-all-pupils')}
            onClick={() => setRemoving(pupils.map(({ name }) => name))}
          />
        )}
      </div>
      <p class="faint">{t(pupils.length > 0 ? 'absent-explained' : 'no-pupils-yet')}</p>
      <Problem reason={problem} />
      <ul class="bare-list">
        {pupils.map(({ name, absent }) => (
          <li key={name} class="pupil">
            <bdi class={absent ? 'faint' : undefined}>{name}</bdi>
            <fieldset class="actions" aria-label={name} disabled={!host.online.value}>
              <Toggle label={t('pupil-absent')} value={absent} onChange={(is) => mark(name, is)} />
              <Button label={t('rename-pupil')} onClick={() => setRenaming(name)} />
              <Button label={t('remove-pupil')} onClick={() => setRemoving([name])} />
            </fieldset>
          </li>
        ))}
      </ul>
      {renaming && (
        <NamingSheet
          of="pupil"
          title={t('rename-pupil-title', { name: renaming })}
          label={t('rename-pupil')}
          name={renaming}
          action={(to) => host.ask('teacher.renamePupil', { from: renaming, to })}
          onClose={() => setRenaming(undefined)}
        >
          <p class="faint">{t('rename-pupil-explained')}</p>
        </NamingSheet>
      )}
      {removing && (
        <ConfirmSheet
          title={
            removing.length > 1
              ? t('remove-all-pupils-title')
              : t('remove-pupil-title', { name: removing[0] ?? '' })
          }
          label={t('remove-pupil')}
          action={() => host.ask('teacher.removePupils', { names: removing })}
          onClose={() => setRemoving(undefined)}
        >
          <p>{t('remove-pupils-explained')}</p>
        </ConfirmSheet>
      )}
    </section>
  );
}
