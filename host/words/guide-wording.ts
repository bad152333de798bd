import type { Phrase } from '../base/phrase.ts';
import type { StandIns } from './stand-ins.ts';
import { withStandIns } from './stand-ins.ts';

/** The steps' messages that name a command or a port's path, and what the guide says in their place. */
const ON_THE_GUIDE: StandIns = {
  'board-silent': 'guide-board-silent',
  'board-other-firmware': 'guide-board-silent',
  'board-is-newer': 'guide-board-is-newer',
  'board-is-older': 'guide-board-is-older',
  'flash-looking': 'guide-looking',
  'flash-lost': 'guide-flash-lost',
  'flash-mismatch': 'guide-flash-mismatch',
  'setup-damaged': 'guide-setup-damaged',
  'setup-no-press': 'guide-no-press',
  'setup-silent-pit': 'guide-silent-pit',
  'setup-next-light': 'doctor-next-light',
  'doctor-port-open': 'guide-port-open',
  'doctor-rules-damaged': 'guide-rules-damaged',
  'doctor-run-setup': 'guide-run-setup',
  'doctor-setup-later': 'guide-setup-later',
};

/** The same message, in terms of the guide's own steps. */
export function wordedForGuide(message: Phrase): Phrase {
  return withStandIns(message, ON_THE_GUIDE);
}
