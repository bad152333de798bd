import { Observable, recall, remember } from '../../../app/observable.ts';
import type { Phrase } from '../../../base/phrase.ts';
import { hostWorker } from '../../../site/worker-link.ts';
import { formatVisit, parseVisit, type Visit } from './visit.ts';

/** While there is one, `switchToBoard` leads there in place of the browser's own game. */
export const currentVisit = new Observable<Visit | undefined>(parseVisit(recall('visit') ?? ''));
currentVisit.changes.subscribe((visit) => remember('visit', visit ? formatVisit(visit) : ''));

/** What is wrong just now with the broker that the worker uses, as a host or as a guest. */
export const brokerTrouble = new Observable<Phrase | undefined>(undefined);
hostWorker.messages.subscribe((message) => {
  if (message.type === 'broker') brokerTrouble.set(message.problem);
});

export function wantsLogin(problem: Phrase | undefined): boolean {
  return problem?.code === 'broker-wants-password' || problem?.code === 'broker-wrong-password';
}
