// What the guided page and the worker say to each other. Types only.
import type { GuideAction, GuideView } from '../guide/guide-view.ts';
import type { RehearsalAction, RehearsalView } from '../guide/rehearsal.ts';

export type GuidedBoard = 'physical' | 'rehearsal';

export type ToGuide =
  | { readonly type: 'guide'; readonly action: GuideAction }
  | { readonly type: 'rehearsal'; readonly action: RehearsalAction }
  /** Ends the guide, and starts a game on the practice board. */
  | { readonly type: 'rehearsal-play' };

export type FromGuide =
  | { readonly type: 'guide-view'; readonly view: GuideView }
  | { readonly type: 'rehearsal-view'; readonly view: RehearsalView };
