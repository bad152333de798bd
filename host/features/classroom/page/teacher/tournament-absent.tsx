import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../../../app/language.ts';
import { useAnswer } from '../../../../app/link/use-answer.ts';
import { Button, Problem } from '../../../../app/ui/fields.tsx';
import { Sheet } from '../../../../app/ui/sheet.tsx';
import { useAttendance } from './use-attendance.ts';

/** Says how many are absent, and opens the list in which they are ticked. */
export function AbsentButton(): JSX.Element {
  const { problem, mark } = useAttendance();
  const [open, setOpen] = useState(false);
  const pupils = useAnswer('teacher.pupils', {}).value ?? [];
  return (
    <>
      <Button
        label={t('tournament-absent', { pupils: pupils.filter(({ absent }) => absent).length })}
        onClick={() => setOpen(true)}
      />
      {open && (
        <Sheet
          title={t('tournament-who-is-absent')}
          foot={problem && <Problem reason={problem} />}
          onClose={() => setOpen(false)}
        >
          <p class="faint">{t('tournament-absent-how')}</p>
          <div class="tournament-absent">
            {pupils.map(({ name, absent }) => (
              <label key={name} class="toggle">
                <input
                  type="checkbox"
                  checked={absent}
                  onChange={({ currentTarget }) => mark(name, currentTarget.checked)}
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
