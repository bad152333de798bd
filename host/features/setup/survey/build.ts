// What no signal tells: how the board is played, what is in its pits, and what feeds its lights.

import { type Phrase, phrase } from '../../../base/phrase.ts';
import type { Wiring } from '../../../board/wiring.ts';
import { INPUT_KINDS, safeCap } from '../../../board-setup/power.ts';
import {
  type Answers,
  type Givens,
  type Option,
  option,
  type Redoable,
  type SurveyQuestion,
} from './answers.ts';
import { workingPits } from './pits.ts';

type Build = NonNullable<Answers['build']>;

const BUILDS: readonly Build[] = [
  { inputs: 'buttons', pieces: 'lights' },
  { inputs: 'buttons', pieces: 'seeds' },
  { inputs: 'touch', pieces: 'sensed' },
  { inputs: 'infrared', pieces: 'sensed' },
];
/** The "yes" that raises the cap is far from every pit that the question before it uses. */
const YES_PIT = 5;

function buildName(build: Build): Phrase {
  return phrase('answer-inputs', build);
}

export function buildQuestion(
  answers: Answers,
  { pieces, currentCap, storedCap }: Givens,
  wiring: Wiring,
): SurveyQuestion | undefined {
  const pits = workingPits(answers);
  const ask = (message: Phrase, choices: SurveyQuestion['choices']): SurveyQuestion => ({
    stage: 'build',
    message,
    cue: { kind: 'choose' },
    choices,
  });
  if (!answers.build) {
    const builds = pieces ? INPUT_KINDS.map((inputs) => ({ inputs, pieces })) : BUILDS;
    return ask(
      phrase('survey-build'),
      builds.map((build, index) => option(buildName(build), { build }, pits[index])),
    );
  }
  if (currentCap) return undefined;
  if (wiring.pixelsPerHollow > 1 && answers.ownSupply === undefined)
    return ask(phrase('survey-supply'), [
      option(phrase('answer-usb'), { ownSupply: false }, pits[0]),
      option(phrase('answer-own-supply'), { ownSupply: true }, pits[YES_PIT]),
    ]);
  const allowed = allowedCap(answers, wiring);
  if (!storedCap || storedCap >= allowed || answers.cap?.allowed === allowed) return undefined;
  const take = (taken: number, pit?: number): Option =>
    option(phrase('answer-cap', { cap: taken }), { cap: { allowed, taken } }, pit);
  return ask(phrase('survey-raise-cap', { stored: storedCap, allowed }), [
    take(storedCap, pits[0]),
    take(allowed, pits[YES_PIT]),
  ]);
}

export function learntBuild({ build, ownSupply, cap }: Answers): Redoable[] {
  const learnt: Redoable[] = [];
  if (build)
    learnt.push({
      id: 'build',
      stage: 'build',
      label: phrase('learnt-build'),
      value: buildName(build),
      forget: { build: undefined, cap: undefined },
    });
  if (ownSupply !== undefined)
    learnt.push({
      id: 'supply',
      stage: 'build',
      label: phrase('learnt-supply'),
      value: phrase(ownSupply ? 'answer-own-supply' : 'answer-usb'),
      forget: { ownSupply: undefined, cap: undefined },
    });
  if (cap)
    learnt.push({
      id: 'cap',
      stage: 'build',
      label: phrase('learnt-cap'),
      value: phrase('answer-cap', { cap: cap.taken }),
      forget: { cap: undefined },
    });
  return learnt;
}

export function capOf(answers: Answers, wiring: Wiring): number {
  const allowed = allowedCap(answers, wiring);
  return answers.cap?.allowed === allowed ? answers.cap.taken : allowed;
}

/** With no answer, the lowest. */
function allowedCap({ build, ownSupply = false }: Answers, { pixelsPerHollow }: Wiring): number {
  const inputs = build?.inputs ?? 'infrared';
  return safeCap({ inputs, ownSupply: ownSupply && pixelsPerHollow > 1 });
}
