// Notices that other pupils may have come to the table, and then asks who is playing.
import { signal } from '@preact/signals';
import { startFresh } from '../../../app/fresh-start.ts';
import { hasFeature, host } from '../../../app/link/host.ts';
import type { LiveView } from '../../../app/link/host-link.ts';
import { recall, remember } from '../../../app/remembered.ts';
import type { Snapshot } from '../../../table/snapshot.ts';

/** A table that has been unused for this long is in another lesson. */
const LESSON_GAP_MS = 30 * 60_000;
const CHECK_MS = 10_000;

/** Why the names are shown: the table asks, the pupils want to change them, or they say who played. */
export type NamesSheetReason = 'asked' | 'editing' | 'claiming';
export const namesSheet = signal<NamesSheetReason>();

let lastClass = recall('class');
/** By the calendar, since a page's own clock stops while a tablet sleeps. */
let usedAt = Number(recall('table-used'));

function setUsedAt(time: number): void {
  usedAt = time;
  remember('table-used', String(time));
}

/** A question that is still open is put again after a reload. */
function noteUse(): void {
  if (namesSheet.peek() !== 'asked') setUsedAt(Date.now());
}

export function closeNames(): void {
  namesSheet.value = undefined;
  noteUse();
}

export function isPairedGameOpen({ inClass, over }: Snapshot): boolean {
  return inClass?.pairing !== undefined && !over;
}

function askIfUnused(): void {
  const state = host.view.peek()?.state;
  if (state && Date.now() - usedAt > LESSON_GAP_MS && !isPairedGameOpen(state))
    namesSheet.value = 'asked';
}

function follow({ state }: LiveView, last: LiveView | undefined): void {
  const present = state.inClass?.class;
  if (present && present !== lastClass) {
    if (lastClass) {
      namesSheet.value = undefined;
      setUsedAt(0);
      startFresh();
      askIfUnused();
    }
    lastClass = present;
    remember('class', present);
  }
  if (!last) return;
  const hasMoved = state.game === last.state.game && state.revision !== last.state.revision;
  // Pupils at a physical board can begin without answering.
  const hasBegun = hasMoved && last.playable.length > 0;
  const isPaired =
    isPairedGameOpen(state) && state.inClass?.pairing !== last.state.inClass?.pairing;
  if (isPaired || (hasBegun && namesSheet.peek() === 'asked')) closeNames();
  else if (hasBegun) noteUse();
}

/** The first question comes with the first board, so that it never lands on a game that has just begun. */
export function watchForNewcomers(): void {
  let last: LiveView | undefined;
  host.view.subscribe((view) => {
    if (!view?.state.inClass || !hasFeature('pupil')) return;
    follow(view, last);
    if (!last) {
      askIfUnused();
      setInterval(askIfUnused, CHECK_MS);
      document.addEventListener('visibilitychange', askIfUnused);
      for (const type of ['pointerdown', 'keydown']) addEventListener(type, noteUse);
    }
    last = view;
  });
}
