// How a person with only the pits says which light is on, and in what colour.

import { type Phrase, phrase } from '../../../base/phrase.ts';
import { lightOfInput } from '../../../board/board.ts';
import type { Press } from './board-tester.ts';
import { type Cue, choiceOf } from './cue.ts';

export const HOW_TO_POINT: Phrase = phrase('workshop-point');
export const WHICH_COLOR: Phrase = phrase('workshop-which-color');
export const COLOR_CHOICE: Cue = choiceOf(
  phrase('answer-red'),
  phrase('answer-green'),
  phrase('answer-blue'),
);

/** The light that a press points at. A store has two pits beside it: its own pit 6, and the other row's pit 1. */
export function pointedAt({ input, hold }: Press): number {
  if (!hold) return lightOfInput(input);
  return input >= 1 && input <= 6 ? 6 : 13;
}
