import type { Phrase } from '../../../base/phrase.ts';

/** What a step wants of the person at the board, as data from which a screen can draw a picture. */
export type Cue =
  /** Nothing yet: the message names the part of the step that begins. */
  | { readonly kind: 'heading' }
  | { readonly kind: 'hands-off' }
  /** `pit` is numbered as an input. */
  | { readonly kind: 'press'; readonly pit: number }
  /** The lit pit, or a hold of the pit beside the lit store. Only the person can see which that is. */
  | { readonly kind: 'point'; readonly how: Phrase }
  /** One of South's pits, which stand for the `answers` from pit 1 on. One that is `apart` comes under no heading. */
  | { readonly kind: 'choose'; readonly answers: readonly Phrase[]; readonly apart?: true };

/** A message without a cue is a remark. */
export type Instruct = (message: Phrase, cue?: Cue) => void;

export const HEADING: Cue = { kind: 'heading' };
export const HANDS_OFF: Cue = { kind: 'hands-off' };

export function choiceOf(...answers: Phrase[]): Cue {
  return { kind: 'choose', answers };
}
