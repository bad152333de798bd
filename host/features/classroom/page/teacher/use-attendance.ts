import { useState } from 'preact/hooks';
import { host, hostOutage } from '../../../../app/link/host.ts';
import { reasonOf } from '../../../../base/errors.ts';
import type { Phrase } from '../../../../base/phrase.ts';

interface Attendance {
  /** Why the last mark was not taken, or why none can be. */
  readonly problem: Phrase | undefined;
  /** Unlike an attempt, it does not wait for the one before it. */
  mark(name: string, absent: boolean): void;
}

export function useAttendance(): Attendance {
  const [problem, setProblem] = useState<Phrase>();
  return {
    problem: hostOutage.value ?? problem,
    mark(name, absent) {
      setProblem(undefined);
      host.ask('teacher.setAbsent', { name, absent }).catch((error) => setProblem(reasonOf(error)));
    },
  };
}
