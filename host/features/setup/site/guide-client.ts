// The page's side of the guide, which runs in the worker.
import { computed, effect, signal } from '@preact/signals';
import { leavingGuard } from '../../../app/route.ts';
import { LIGHT_COUNT } from '../../../board/board.ts';
import type { Remote } from '../../../rpc/connect.ts';
import type { WorkerMode } from '../../../site/modes.ts';
import { hostWorker } from '../../../site/worker-client.ts';
import { canPlayOn, type GuideView, hasUnstoredAnswers } from '../guide/guide-view.ts';
import type { PracticeView } from '../guide/rehearsal.ts';
import { switchToBoard } from './physical-board.ts';
import type { GuideCalls, GuidedBoard, GuideScreen } from './worker-mode.ts';

const NEW_PRACTICE_BOARD: PracticeView = {
  pixels: Array(LIGHT_COUNT).fill(0),
  plugged: true,
  broken: false,
};

/** Nothing until the guide has started. */
export const guideView = signal<GuideView>();
export const practiceBoard = signal(NEW_PRACTICE_BOARD);
/** A survey keeps the current low, which an LED shows well and a screen does not. */
export const practiceLights = computed(() => {
  const { pixels } = practiceBoard.value;
  if (!guideView.value?.survey?.question) return pixels;
  const peak = Math.max(
    1,
    ...pixels.flatMap((color) => [color >> 16, (color >> 8) & 0xff, color & 0xff]),
  );
  return pixels.map((color) => color * Math.floor(0xff / peak));
});
/** True once the rehearsal has gone on to its game. */
export const practiceGame = signal(false);
/** What waits for the maker's yes, since it would lose answers that are not stored. */
export const losingAction = signal<() => void>();

/** The guide in the worker, while there is one. */
export let guide: Remote<GuideCalls> | undefined;
let guided: GuidedBoard | undefined;
let interrupted: WorkerMode | undefined;

const screen: GuideScreen = {
  showGuide: (view) => (guideView.value = view),
  showPracticeBoard: (view) => (practiceBoard.value = view),
};

export function beginGuide(board: GuidedBoard): void {
  guided = board;
  interrupted = lastGame();
  clearScreen();
  guide = hostWorker.start({ type: 'guide', board }, screen);
}

/** Goes back to a visit, or else to the browser's own game: on the guided board, if that is fit for play. */
export function endGuide(): void {
  if (!guided) return;
  const game = lastGame();
  const isFit = canPlayOn(guideView.value?.found) || isWriting();
  if (game && game.type !== 'play') hostWorker.start(game);
  else switchToBoard(guided === 'physical' && isFit ? 'physical' : undefined);
  guide = guided = undefined;
  clearScreen();
}

export function playOnPracticeBoard(): void {
  void guide?.play();
  practiceGame.value = true;
}

/** Does something that forgets the answers. If they are not stored, it asks first. */
export function askBeforeLosing(action: () => void): void {
  if (hasUnstored()) losingAction.value = action;
  else action();
}

function hasUnstored(): boolean {
  const view = guideView.value;
  return view !== undefined && !practiceGame.value && hasUnstoredAnswers(view);
}

/** A visit can be left from under the guide's page, so this is not always the mode that was interrupted. */
function lastGame(): WorkerMode | undefined {
  return hostWorker.requested?.type === 'guide' ? interrupted : hostWorker.requested;
}

function isWriting(): boolean {
  return guideView.value?.work?.progress !== undefined;
}

function clearScreen(): void {
  guideView.value = undefined;
  practiceGame.value = false;
  losingAction.value = undefined;
  screen.showPracticeBoard(NEW_PRACTICE_BOARD);
}

addEventListener('beforeunload', (event) => {
  const wouldLose = hasUnstored() || (guided === 'physical' && isWriting());
  if (wouldLose && hostWorker.storage.value !== 'superseded') event.preventDefault();
});

effect(() => {
  leavingGuard.value = hasUnstored() ? askBeforeLosing : undefined;
});
