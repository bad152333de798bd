// Holds the physical board's port for the worker, and remembers which board the game is played on.
import { signal } from '@preact/signals';
import { recall, remember, remembered } from '../../../app/remembered.ts';
import { reasonOf } from '../../../base/errors.ts';
import type { Phrase } from '../../../base/phrase.ts';
import { ChosenPort } from '../../../browser/serial/chosen-port.ts';
import { PortServer } from '../../../browser/serial/port-server.ts';
import { hostWorker } from '../../../site/worker-client.ts';

const chosenPort = new ChosenPort('serial' in navigator ? navigator.serial : undefined, {
  recall: () => recall('port'),
  remember: (text) => remember('port', text),
});

/** Why no board can be reached from this browser, if that is so. */
export const serialUnavailable: Phrase | undefined = chosenPort.unavailable;
/** Why the chooser last gave no board, until it is opened again. */
export const chooserProblem = signal<Phrase>();

/** Opens the browser's chooser, which only a click may do. If false, `chooserProblem` says why. */
export async function chooseBoard(): Promise<boolean> {
  chooserProblem.value = undefined;
  try {
    await chosenPort.choose();
    return true;
  } catch (error) {
    chooserProblem.value = reasonOf(error);
    return false;
  }
}

export const lastPlayed = remembered('board', ['simulator', 'physical']);

/** Starts or resumes a board's game. By default that is the board last played on, even before a reload. */
export function switchToBoard(
  board: 'simulator' | 'physical' = serialUnavailable ? 'simulator' : lastPlayed.value,
): void {
  lastPlayed.value = board;
  hostWorker.start({ type: 'play', board });
}

const server = new PortServer(chosenPort, hostWorker.lines);
hostWorker.storage.subscribe((state) => {
  if (state === 'superseded') void server.release();
});
