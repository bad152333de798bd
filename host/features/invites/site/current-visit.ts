import { signal } from '@preact/signals';
import { recall, remember } from '../../../app/remembered.ts';
import { go } from '../../../app/route.ts';
import { SERVED_AS } from '../../../site/served.ts';
import { hostWorker } from '../../../site/worker-client.ts';
import { switchToBoard } from '../../setup/site/index.ts';
import { JOIN_PATH } from '../invite-link.ts';
import { formatVisit, parseVisit, type Visit } from '../visit.ts';

export const currentVisit = signal<Visit | undefined>(parseVisit(recall('visit') ?? ''));

/** Goes to that table, and remembers it across a reload. With none, goes to the browser's own game. */
export function switchToVisit(visit: Visit | undefined): void {
  currentVisit.value = visit;
  remember('visit', visit ? formatVisit(visit) : '');
  startGame(visit);
}

/** For a page that has just loaded: goes on with its visit, or else with the browser's own game. */
export function resumeVisitOrGame(): void {
  startGame(currentVisit.value);
  // The invite link has lost all that follows its #, and the browser's own game would pass for the host's.
  if (SERVED_AS === JOIN_PATH && !currentVisit.value && !location.hash) go(JOIN_PATH);
}

function startGame(visit: Visit | undefined): void {
  if (visit) hostWorker.start({ type: 'visit', board: visit.onBoard ? 'physical' : 'none', visit });
  else switchToBoard();
}
