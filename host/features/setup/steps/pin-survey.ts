// What the input pins do at rest and under a hand. It goes by pins, since the settings may be wrong.
import { phrase } from '../../../base/phrase.ts';
import { INPUT_COUNT } from '../../../board/board.ts';
import type { FirmwareStatus } from '../../../board/serial/messages.ts';
import { DEFAULT_WIRING, type Polarity, type Wiring } from '../../../board/wiring.ts';
import { type BoardTester, pitName } from './board-tester.ts';
import { HANDS_OFF } from './cue.ts';
import { DOCTOR_PATIENCE_MS } from './diagnosis.ts';

const WATCH_MS = 2000;
/** A hand may just have left a pit. */
const MOST_EDGES_AT_REST = 2;

interface RestingPin {
  readonly state: 'quiet' | 'active' | 'chattering';
  readonly edges: number;
}

interface PitAnswer {
  readonly pin: number;
  /** In that one press. */
  readonly edges: number;
}

export interface PinSurvey {
  readonly polarity: Polarity;
  /** By pin. */
  readonly resting: readonly RestingPin[];
  /** By pit: nothing for one that stayed silent. Empty without hands. */
  readonly answers: readonly (PitAnswer | undefined)[];
}

export async function surveyPins(
  tester: BoardTester,
  believed: Wiring,
  hands: boolean,
): Promise<PinSurvey> {
  const survey = async (polarity: Polarity, known?: readonly RestingPin[]): Promise<PinSurvey> => {
    await tester.assume(byPin(believed, polarity));
    const resting = known ?? (await watchPins(tester, polarity));
    return { polarity, resting, answers: hands ? await askPits(tester, resting) : [] };
  };
  await tester.assume(byPin(believed, believed.polarity));
  const first = await watchPins(tester, believed.polarity);
  const asBelieved = (): Promise<PinSurvey> => survey(believed.polarity, first);
  const inverted = (): Promise<PinSurvey> => survey(believed.polarity === 'low' ? 'high' : 'low');

  // Stuck pits and sound ones of the other polarity look alike at rest. Only a press can tell.
  const active = first.filter(({ state }) => state === 'active').length;
  const quiet = first.filter(({ state }) => state === 'quiet').length;
  const [likelier, other] = active > quiet ? [inverted, asBelieved] : [asBelieved, inverted];
  const found = await likelier();
  if (!hands || active === 0 || found.answers.some(Boolean)) return found;
  const second = await other();
  return second.answers.some(Boolean) || second.polarity === believed.polarity ? second : found;
}

/** A wiring under which each press has the number of its pin. */
function byPin(wiring: Wiring, polarity: Polarity): Wiring {
  return { ...wiring, polarity, inputOrder: DEFAULT_WIRING.inputOrder };
}

function edgesBetween(before: FirmwareStatus, after: FirmwareStatus, pin: number): number {
  return ((after.edges[pin] ?? 0) - (before.edges[pin] ?? 0)) & 0xffff;
}

async function watchPins(tester: BoardTester, polarity: Polarity): Promise<RestingPin[]> {
  tester.say(phrase('doctor-hands-off'), HANDS_OFF);
  const before = await tester.status();
  await tester.wait(WATCH_MS);
  const after = await tester.status();
  return after.levels.map((high, pin) => {
    const edges = edgesBetween(before, after, pin);
    if (edges > MOST_EDGES_AT_REST) return { state: 'chattering', edges };
    return { state: high === (polarity === 'high') ? 'active' : 'quiet', edges };
  });
}

async function askPits(
  tester: BoardTester,
  resting: readonly RestingPin[],
): Promise<(PitAnswer | undefined)[]> {
  const restless = resting.flatMap(({ state }, pin) => (state === 'quiet' ? [] : [pin]));
  const ask = async (pit: number): Promise<PitAnswer | undefined> => {
    const before = await tester.status();
    tester.say(phrase('workshop-press', { pit: pitName(pit) }), { kind: 'press', pit });
    const pin = (await tester.press(DOCTOR_PATIENCE_MS, restless))?.input;
    if (pin === undefined) return undefined;
    return { pin, edges: edgesBetween(before, await tester.status(), pin) };
  };
  const answers: (PitAnswer | undefined)[] = [];
  while (answers.length < INPUT_COUNT) answers.push(await ask(answers.length));

  // Of two pits that answered on one pin, either may have been a slip of the hand.
  const pins = answers.map((answer) => answer?.pin);
  for (const [pit, pin] of pins.entries()) {
    if (pin !== undefined && pins.indexOf(pin) !== pins.lastIndexOf(pin))
      answers[pit] = await ask(pit);
  }
  return answers;
}
