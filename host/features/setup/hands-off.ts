// The doctor with nobody at the board.

import { Failure } from '../../base/errors.ts';
import { phrase } from '../../base/phrase.ts';
import { checkUp } from './survey/checkup.ts';
import { restingFaults } from './survey/pits.ts';
import { unlearntWiring } from './survey/purposes.ts';
import { findings } from './survey/questions.ts';
import { isPolarityInDoubt, watchPins } from './survey/resting.ts';
import type { Finding } from './survey/view.ts';
import type { Workshop } from './workshop.ts';

/** For a board that is connected. Rejects with a `Failure` if it goes away. */
export async function examineHandsOff(workshop: Workshop): Promise<Finding[]> {
  const { board, live, clock, lifetime } = workshop;
  const { wiring } = live.current;
  const checked = await checkUp(board);
  let resting = await watchPins(board, clock, lifetime.signal);
  if (resting && isPolarityInDoubt(resting) && resting.polarity !== wiring.polarity)
    resting = await watchPins(board, clock, lifetime.signal, wiring.polarity);
  if (!checked || !resting)
    throw new Failure(phrase(lifetime.signal.aborted ? 'workshop-stopped' : 'workshop-board-gone'));
  return [
    ...checked,
    ...findings('inputs', restingFaults(resting, wiring), phrase('doctor-inputs-rest')),
    ...(resting.polarity === wiring.polarity ? [] : [unlearntWiring('inputs', live)]),
  ];
}
