import { CLASS_MODE } from '../features/classroom/site/worker-mode.ts';
import { VISIT_MODE } from '../features/invites/site/worker-mode.ts';
import { PLAY_MODE } from '../features/play/site/worker-mode.ts';
import { GUIDE_MODE } from '../features/setup/site/worker-mode.ts';

/** All that the worker can do. It does one at a time. */
export const MODES = { play: PLAY_MODE, guide: GUIDE_MODE, visit: VISIT_MODE, class: CLASS_MODE };

type Modes = typeof MODES;

/** A mode's name, with its options. */
export type WorkerMode = {
  [Type in keyof Modes]: { readonly type: Type } & Parameters<Modes[Type]['start']>[0];
}[keyof Modes];
