// What a screen sees of the guide. All of it is plain JSON.

import type { Phrase } from '../../../base/phrase.ts';
import type { Cue } from '../steps/cue.ts';
import type { Finding } from '../steps/doctor.ts';

export const GUIDE_STEPS = ['connect', 'flash', 'setup', 'doctor'] as const;
export type GuideStep = (typeof GUIDE_STEPS)[number];

/** `faulty`: the doctor got to the end, and found something. */
export type StepOutcome = 'done' | 'skipped' | 'stopped' | 'failed' | 'faulty';

export interface BoardFound {
  /** `mute` is Sowlight's, but cannot be talked to. */
  readonly firmware: 'blank' | 'unfinished' | 'foreign' | 'mute' | 'old' | 'current';
  /** Its wiring is stored on it. */
  readonly setUp: boolean;
}

/** The step that is under way. */
export interface StepProgress {
  /** The part of the step. */
  readonly heading?: Phrase;
  /** What was said just before the `message`. */
  readonly remarks: readonly Phrase[];
  readonly message: Phrase;
  readonly cue?: Cue;
  /** Counts the messages, since the same question may come twice running. */
  readonly count: number;
  /** While the firmware is being written or read back, in pages. */
  readonly progress?: { readonly done: number; readonly total: number };
  /** It waits for a `replace`. */
  readonly asksToReplace?: boolean;
}

export interface GuideView {
  /** The one under way, or else the one that is proposed. */
  readonly step: GuideStep | 'play';
  readonly work?: StepProgress;
  readonly outcomes: Readonly<Partial<Record<GuideStep, StepOutcome>>>;
  readonly found?: BoardFound;
  /** The result of the last step. */
  readonly report?: Phrase;
  /** Why the last step did not get to its end, and what to do. */
  readonly problem?: Phrase;
  /** The doctor's, until another step starts. */
  readonly findings: readonly Finding[];
}

export function canPlayOn(found: BoardFound | undefined): boolean {
  return found?.firmware === 'current' || found?.firmware === 'old';
}
