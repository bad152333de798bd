// Names the inputs that are broken, by their pins, on a board whose order of pits may be unknown.

import { type Phrase, paragraph, phrase } from '../../../base/phrase.ts';
import { DEFAULT_WIRING, PINS, type Wiring } from '../../../board/wiring.ts';
import { type BoardTester, pitName } from './board-tester.ts';
import type { Diagnosis } from './diagnosis.ts';
import { type PinSurvey, surveyPins } from './pin-survey.ts';

/** A clean press has two edges, and a poor contact a dozen. */
const MOST_EDGES_IN_A_PRESS = 40;
/** The numbers of the pits, and of the pins. */
const EACH = DEFAULT_WIRING.inputOrder;

interface InputDiagnosis extends Diagnosis {
  /** The pits that cannot answer a question. */
  readonly unusable: readonly number[];
  /** As it was found, with the unusable pits on the pins that are left. */
  readonly wiring: Wiring;
}

export async function checkInputs(
  tester: BoardTester,
  believed: Wiring,
  hands: boolean,
): Promise<InputDiagnosis> {
  const survey = await surveyPins(tester, believed, hands);
  const { polarity, answers } = survey;
  const pinOf = answers.map((answer) => answer?.pin);
  const unusable = [...pinOf.keys()].filter(
    (pit) => pinOf[pit] === undefined || pinOf.indexOf(pinOf[pit]) !== pit,
  );
  const silentPins = EACH.filter((pin) => !pinOf.includes(pin));
  const moved = pinOf.flatMap((pin, pit) =>
    pin === undefined || unusable.includes(pit) || believed.inputOrder[pin] === pit
      ? []
      : [{ pin, pit }],
  );
  const inputOrder =
    moved.length === 0
      ? believed.inputOrder
      : EACH.map((pin) => unusable[silentPins.indexOf(pin)] ?? pinOf.indexOf(pin));

  const name = (pin: number): Phrase =>
    moved.length > 0 && unusable.length > 1 && silentPins.includes(pin)
      ? phrase('doctor-input-among', { pin: pinName(pin), pits: unusable.map(pitName) })
      : inputName(inputOrder, pin);
  const unconfirmed = !hands && believed.inputOrder.every((pit, pin) => pit === pin);
  const faults = [
    ...restingFaults(survey, name).map((fault) =>
      paragraph(fault, unconfirmed && phrase('doctor-go-by-pin')),
    ),
    ...(hands ? pressFaults(survey, name) : []),
  ];

  const differences: Phrase[] = [];
  if (polarity !== believed.polarity)
    differences.push(phrase('doctor-polarity', { polarity: believed.polarity }));
  // A list of sound pins would bury the broken ones.
  if (faults.length > 0 && moved.length > 0) differences.push(phrase('doctor-input-order'));
  else
    for (const { pit, pin } of moved)
      differences.push(
        phrase('doctor-other-input', {
          pit: pitName(pit),
          input: inputName(believed.inputOrder, pin),
        }),
      );
  return { faults, differences, unusable, wiring: { ...believed, polarity, inputOrder } };
}

function pinName(pin: number): string {
  return PINS.inputs[pin] ?? '';
}

function inputName(inputOrder: readonly number[], pin: number): Phrase {
  return phrase('doctor-input', { pit: pitName(inputOrder[pin] ?? pin), pin: pinName(pin) });
}

function restingFaults({ resting }: PinSurvey, name: (pin: number) => Phrase): Phrase[] {
  return resting.flatMap(({ state, edges }, pin) => {
    if (state === 'chattering') return [phrase('doctor-chatters', { input: name(pin), edges })];
    return state === 'active' ? [phrase('doctor-stuck', { input: name(pin) })] : [];
  });
}

function pressFaults({ resting, answers }: PinSurvey, name: (pin: number) => Phrase): Phrase[] {
  return resting.flatMap(({ state }, pin) => {
    if (state !== 'quiet') return [];
    const [first, ...others] = EACH.filter((pit) => answers[pit]?.pin === pin);
    if (first === undefined) return [phrase('doctor-dead-input', { input: name(pin) })];
    const edges = answers[first]?.edges ?? 0;
    return [
      ...(edges > MOST_EDGES_IN_A_PRESS
        ? [phrase('doctor-bounces', { input: name(pin), edges })]
        : []),
      ...others.map((pit) =>
        phrase('doctor-same-pin', { pit: pitName(pit), pin: pinName(pin), other: pitName(first) }),
      ),
    ];
  });
}
