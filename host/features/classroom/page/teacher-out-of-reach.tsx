import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { t } from '../../../app/language.ts';
import { useAnswer } from '../../../app/link/use-answer.ts';
import { pageClock } from '../../../app/page-clock.ts';
import '../../../app/link/only-watching.css';

/** A table takes a moment to find its teacher, and the board should not jump for that. */
const WARN_AFTER_MS = 2000;

/** Says that the teacher cannot see this table, for as long as that is so. */
export function TeacherOutOfReach(): JSX.Element | null {
  const connection = useAnswer('pupil.connection', {}).value;
  // Without the key it would not catch up, and it is told that instead.
  const away = connection?.teacherInReach === false && !connection.keyRefused;
  const [lasting, setLasting] = useState(false);
  useEffect(() => {
    setLasting(false);
    return away ? pageClock.after(WARN_AFTER_MS, () => setLasting(true)) : undefined;
  }, [away]);
  return away && lasting ? (
    <aside class="only-watching">
      <p role="status">{t('teacher-out-of-reach')}</p>
    </aside>
  ) : null;
}
