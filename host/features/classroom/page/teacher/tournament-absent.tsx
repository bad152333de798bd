import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../../../app/language.ts';
import { host, hostOutage } from '../../../../app/link/host.ts';
import { useAnswer } from '../../../../app/link/use-answer.ts';
import { Button, Problem } from '../../../../app/ui/fields.tsx';
import { Sheet } from '../../../../app/ui/sheet.tsx';
import { useAttempts } from '../../../../app/ui/use-attempt.ts';
import { reasonOf } from '../../../../base/errors.ts';

/** Says how many are absent, and opens the list in which they are ticked. */
export function AbsentButton(): JSX.Element {
  const { problem, setProblem } = useAttempts();
  const [open, setOpen] = useState(false);
  const pupils = useAnswer('teacher.pupils', {}).value ?? [];
  // Unlike an attempt, a tick does not wait for the one before it.
  const tick = (name: string, absent: boolean): void => {
    setProblem(undefined);
    host.ask('teacher.setAbsent', { name, absent }).catch((error) => setProblem(reasonOf(error)));
  };
  const reason = hostOutage.value ?? problem;
  return (
    <>
      <Button
        label={t('tournament-absent', { pupils: pupils.filter(({ absent }) => absent).length })}
        onClick={() => setOpen(true)}
      />
      {open && (
        <Sheet
          title={t('tournament-who-is-absent')}
          foot={reason && <Problem reason={reason} />}
          onClose={() => setOpen(false)}
        >
          <p class="faint">{t('tournament-absent-how')}</p>
          <div class="tournament-absent">
            {pupils.map(({ name, absent }) => (
              <label key={name} class="toggle">
                <input
                  type="checkbox"
                  checked={absent}
                  onChange={({ currentTarget }) => tick(name, currentTarget.checked)}
                />
                <bdi>{name}</bdi>
              </label>
            ))}
          </div>
        </Sheet>
      )}
    </>
  );
}
