import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../../../app/language.ts';
import { host, hostOutage } from '../../../../app/link/host.ts';
import { useAnswer } from '../../../../app/link/use-answer.ts';
import { ConfirmSheet } from '../../../../app/ui/confirm-sheet.tsx';
import { Button, Form, Problem, TextField, Toggle } from '../../../../app/ui/fields.tsx';
import { Sheet } from '../../../../app/ui/sheet.tsx';
import { useAttempts } from '../../../../app/ui/use-attempt.ts';
import { reasonOf } from '../../../../base/errors.ts';
import { type Phrase, phrase } from '../../../../base/phrase.ts';
import { cleanName, MAX_NAME_LENGTH } from '../../../../text/names.ts';
import type { Roll } from '../../teacher/roll.ts';
import { AddPupils } from './pupils-add.tsx';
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
  const [problem, setProblem] = useState<Phrase>();
  const absent = pupils.filter((pupil) => pupil.absent).length;
  const mark = (name: string, absent: boolean): void => {
    setProblem(undefined);
    host.ask('teacher.setAbsent', { name, absent }).catch((error) => setProblem(reasonOf(error)));
  };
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
      <Problem reason={hostOutage.value ?? problem} />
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
      {renaming && <RenameSheet from={renaming} onClose={() => setRenaming(undefined)} />}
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

function RenameSheet({ from, onClose }: { readonly from: string; onClose(): void }): JSX.Element {
  const [to, setTo] = useState(from);
  const { problem, setProblem, attempt } = useAttempts();
  const save = (): unknown =>
    cleanName(to)
      ? attempt(() => host.ask('teacher.renamePupil', { from, to }).then(onClose))
      : setProblem(phrase('pupil-needs-name'));
  return (
    <Sheet title={t('rename-pupil-title', { name: from })} onClose={onClose}>
      <Form onSubmit={save}>
        <TextField
          label={t('field-pupil-name')}
          value={to}
          maxLength={MAX_NAME_LENGTH}
          onChange={setTo}
        />
        <p class="faint">{t('rename-pupil-explained')}</p>
        <Problem reason={problem} />
        <Button label={t('rename-pupil')} type="submit" primary />
      </Form>
    </Sheet>
  );
}
