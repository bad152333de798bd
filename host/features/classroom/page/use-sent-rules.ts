import { useAnswer } from '../../../app/link/use-answer.ts';
import type { Rules } from '../../../engine/index.ts';

let lastSent: Rules | undefined;

/** On the teacher's page: the rules that are being sent, or else the last that this page has seen sent. */
export function useSentRules(): Rules | undefined {
  lastSent = useAnswer('teacher.orders', {}).value?.game?.rules ?? lastSent;
  return lastSent;
}
