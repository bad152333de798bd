// All that a survey has been told. The next question follows from this alone, so any answer can be
// taken back or changed, and none is lost with the connection.

import type { Phrase } from '../../../base/phrase.ts';
import type { Frame } from '../../../board/board.ts';
import type { Polarity, Wiring } from '../../../board/wiring.ts';
import type { InputKind } from '../../../board-setup/power.ts';
import type { Pieces } from '../../../controls/settings.ts';
import type { Hollow } from '../../../engine/index.ts';
import type { Choice, Learnt, QuestionView } from './view.ts';

/** The answer about one pit, colour or pixel. */
export interface Reply {
  readonly about: number;
  /** Null for "nothing happens" and "nothing is lit". */
  readonly value: number | null;
  /** How often it was given running. 0 has it asked again. */
  readonly times: number;
}

/** The newest is last. */
export type Replies = readonly Reply[];

/** What the pins do with no hand near. */
export interface RestingPins {
  readonly polarity: Polarity;
  readonly active: readonly number[];
  readonly chattering: readonly { readonly pin: number; readonly edges: number }[];
}

export interface Answers {
  /** The stored setups by which this board is known again: the one it had, and the one being written. */
  readonly boards: readonly string[];
  /** The maker has said that it is the Sowlight circuit board, so the other answers only check that. */
  readonly circuitBoard?: boolean;
  /** The offer of that has been taken, and is yet to be confirmed. */
  readonly mayBeCircuitBoard?: boolean;
  readonly resting?: RestingPins;
  /** The pins are to be watched again. */
  readonly restingIsStale?: boolean;
  /** Each pit's pin. */
  readonly pits: Replies;
  /** Pits whose last presses had far too many edges. */
  readonly bouncing: Replies;
  /** Pins on which two pits answer, though the maker is sure of having pressed each. */
  readonly sharedPins: readonly number[];
  /** How often the lights were of several colours. Each time, the other size of pixel is tried. */
  readonly mixed: number;
  /** The colour of each of a pixel's bytes. */
  readonly colors: Replies;
  /** The hollow of each pixel that was lit. */
  readonly pixels: Replies;
  /** The hollows that the maker saw dark while the whole strip was on. */
  readonly seenDark: readonly Hollow[];
  /** How often every hollow was lit after all. */
  readonly falseAlarms: number;
  /** Whether the dead light is the strip's first, or else its last. */
  readonly deadIsFirst?: boolean;
  readonly build?: { readonly inputs: InputKind; readonly pieces: Pieces };
  readonly ownSupply?: boolean;
  /** The cap that the maker took, when the build `allowed` more than the board had stored. */
  readonly cap?: { readonly allowed: number; readonly taken: number };
}

export const NO_LIGHTS_KNOWN = {
  pixels: [],
  seenDark: [],
  falseAlarms: 0,
  deadIsFirst: undefined,
} as const satisfies Partial<Answers>;

export const NO_ANSWERS: Answers = {
  boards: [],
  pits: [],
  bouncing: [],
  sharedPins: [],
  mixed: 0,
  colors: [],
  ...NO_LIGHTS_KNOWN,
};

/** What is known without asking. */
export interface Givens {
  /** The wiring that the board uses now. It settles what the answers leave open. */
  readonly believed: Wiring;
  /** Only `believed` is being checked, so how the board is played and fed is not asked. */
  readonly checking: boolean;
  /** What the firmware offers. */
  readonly offers: readonly string[];
  readonly pieces?: Pieces;
  readonly skippedPixels?: number;
  readonly currentCap?: number;
  readonly storedCap?: number;
}

/** The believed wiring may fill a gap that faults leave, unless that would store a guess on a blank board. */
export function mayGoByBelief({ checking, storedCap }: Givens): boolean {
  return checking || storedCap !== undefined;
}

export interface Press {
  readonly pin: number;
  readonly hold: boolean;
}

/** What an answer changes. */
export type AnswerChange = Partial<Answers>;

export interface Option extends Choice {
  readonly change: AnswerChange;
}

/** Something to show on a strip whose wiring is not known yet. */
export interface TestPattern {
  readonly wiring: Partial<Wiring>;
  readonly frame: Frame;
}

export interface SurveyQuestion extends Pick<QuestionView, 'stage' | 'remark' | 'message' | 'cue'> {
  readonly choices: readonly Option[];
  readonly pattern?: TestPattern;
  /** Gives nothing for a press that is no answer. Without it, a press can only be one of the choices. */
  pressed?(press: Press): AnswerChange | undefined;
}

export interface Redoable extends Learnt {
  readonly forget: AnswerChange;
}

export function replyAbout(replies: Replies, about: number): Reply | undefined {
  return replies.find((reply) => reply.about === about);
}

export function without(replies: Replies, about: number): Replies {
  return replies.filter((reply) => reply.about !== about);
}

export function withReply(replies: Replies, about: number, value: number | null): Replies {
  const earlier = replyAbout(replies, about);
  const times = earlier?.value === value ? earlier.times + 1 : 1;
  return [...without(replies, about), { about, value, times }];
}

/** Nothing is called broken, or at odds for good, on one answer. */
export function isConfirmed({ times }: Reply): boolean {
  return times >= 2;
}

/** Of replies that cannot all be right, the one to ask again: the newest that has not been confirmed. */
export function likeliestSlip(suspects: Replies): Reply | undefined {
  return suspects.findLast((reply) => !isConfirmed(reply));
}

/** The replies whose value another has too. */
export function clashing(replies: Replies): Replies {
  return replies.filter(({ about, value }) =>
    replies.some((other) => value !== null && other.value === value && other.about !== about),
  );
}

export function option(label: Phrase, change: AnswerChange, pit?: number): Option {
  return { label, change, ...(pit !== undefined && { pit }) };
}

/** Fills the gaps in an order with the numbers that it lacks, as they come in `likely`. */
export function completed(
  order: readonly (number | undefined)[],
  likely: readonly number[],
): number[] {
  const missing = likely.filter((each) => !order.includes(each));
  return order.map((each) => each ?? missing.shift() ?? 0);
}
