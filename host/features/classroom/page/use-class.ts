import { useHost } from '../../../app/link/context.ts';
import { useChanges } from '../../../app/link/use-changes.ts';
import { useObservable } from '../../../app/observable.ts';
import { useAnswer } from '../../../app/ui/use-answer.ts';
import type { Requests } from '../../../rpc/messages.ts';

export type ShownOrders = Requests['orders'][1];

export function useIsTeacher(): boolean {
  const able = useObservable(useHost().abilities);
  return Boolean(able?.runsClass && able.control);
}

/** Nothing on any page but the teacher's, or until the host has said. */
export function useOrders(): ShownOrders | undefined {
  return useTeachers('orders');
}

export function useResults(): Requests['results'][1] | undefined {
  return useTeachers('results');
}

function useTeachers<T extends 'orders' | 'results'>(what: T): Requests[T][1] | undefined {
  const host = useHost();
  const isTeacher = useIsTeacher();
  const question = async (): Promise<Requests[T][1] | undefined> =>
    isTeacher ? host.ask(what, {}) : undefined;
  return useAnswer(question, `${isTeacher} ${useChanges(what)}`).value;
}
