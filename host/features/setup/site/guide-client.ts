// The page's side of the guide, which runs in the worker.
import { computed, signal } from '@preact/signals';
import { LIGHT_COUNT } from '../../../board/board.ts';
import type { Remote } from '../../../rpc/connect.ts';
import type { WorkerMode } from '../../../site/modes.ts';
import { hostWorker } from '../../../site/worker-client.ts';
import { canPlayOn, type GuideView } from '../guide/guide-view.ts';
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
export const practiceLights = computed(() => practiceBoard.value.pixels);
/** True once the rehearsal has gone on to its game. */
export const practiceGame = signal(false);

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
  screen.showPracticeBoard(NEW_PRACTICE_BOARD);
}

addEventListener('beforeunload', (event) => {
  if (guided === 'physical' && isWriting() && hostWorker.storage.value !== 'superseded')
    event.preventDefault();
});
