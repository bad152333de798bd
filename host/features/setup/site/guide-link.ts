// The page's side of the guide, which runs in the worker.
import { Observable } from '../../../app/observable.ts';
import { LIGHT_COUNT } from '../../../board/board.ts';
import { switchToBoard } from '../../../site/physical-board.ts';
import { hostWorker } from '../../../site/worker-link.ts';
import type { GuideAction, GuideView } from '../guide/guide-view.ts';
import { canPlayOn } from '../guide/guide-view.ts';
import type { RehearsalAction, RehearsalView } from '../guide/rehearsal.ts';
import type { GuidedBoard } from './messages.ts';

const NEW_PRACTICE_BOARD: RehearsalView = {
  pixels: Array(LIGHT_COUNT).fill(0),
  plugged: true,
  broken: false,
};

/** Nothing until the guide has started. */
export const guideView = new Observable<GuideView | undefined>(undefined);
export const practiceBoard = new Observable(NEW_PRACTICE_BOARD);
export const practiceLights = new Observable(NEW_PRACTICE_BOARD.pixels);

/** The rehearsal has gone on to its game. */
export const practiceGame = new Observable(false);

let guided: GuidedBoard | undefined;
/** What a guide says as it ends must not be taken for the next one's. */
let begun = false;

export function beginGuide(board: GuidedBoard): void {
  guided = board;
  forget();
  hostWorker.occupy({ type: 'workshop', board });
}

/** Play goes on at the board that was looked at, if that is fit for it. */
export function endGuide(): void {
  if (!guided) return;
  const isFit = canPlayOn(guideView.value?.found) || isWriting();
  switchToBoard(guided === 'physical' && isFit ? 'physical' : undefined);
  guided = undefined;
  forget();
}

export function tellGuide(action: GuideAction): void {
  hostWorker.send({ type: 'guide', action });
}

export function tellRehearsal(action: RehearsalAction): void {
  hostWorker.send({ type: 'rehearsal', action });
}

export function playOnPracticeBoard(): void {
  hostWorker.send({ type: 'rehearsal-play' });
  practiceGame.set(true);
}

function isWriting(): boolean {
  return guideView.value?.work?.progress !== undefined;
}

function forget(): void {
  begun = false;
  guideView.set(undefined);
  practiceGame.set(false);
  showPracticeBoard(NEW_PRACTICE_BOARD);
}

function showPracticeBoard(view: RehearsalView): void {
  practiceBoard.set(view);
  practiceLights.set(view.pixels);
}

hostWorker.messages.subscribe((message) => {
  if (message.type === 'occupied') begun = message.occupation.board === guided;
  if (!begun) return;
  if (message.type === 'guide-view') guideView.set(message.view);
  if (message.type === 'rehearsal-view') showPracticeBoard(message.view);
});

addEventListener('beforeunload', (event) => {
  if (guided === 'physical' && isWriting() && hostWorker.storage.value !== 'superseded')
    event.preventDefault();
});
