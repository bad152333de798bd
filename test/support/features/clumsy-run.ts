import { expect } from 'vitest';
import { lightOfInput } from '../../../host/board/board.ts';
import { PINS } from '../../../host/board/wiring.ts';
import { english } from '../../../host/words/english.ts';
import { hollowName } from '../../../host/words/narration.ts';
import { attend } from './maker.ts';

const CAPS = { lights: 350, seeds: 350, touch: 290, infrared: 100 };
const name = (hollow) => english(hollowName(hollow));

export function problemsOf({ view }) {
  return view.result.findings.filter(({ ok }) => !ok).map(({ message }) => english(message));
}

/** What must be said of the one fault that the board has, and of nothing else. */
function namingOf({ inputOrder, lightOrder }, damage) {
  const [[kind, value] = []] = Object.entries(damage);
  const [first, second] = [value].flat();
  const input = () =>
    `${name(lightOfInput(first))} (pin ${PINS.inputs[inputOrder.indexOf(first)]})`;
  const place = lightOrder.indexOf(first);
  const said = {
    deadInputs: () => [`${input()} is dead`],
    stuckInputs: () => [`${input()} is stuck`],
    chatteringInputs: () => [`${input()} is chattering`],
    bridgedInputs: () => [
      name(lightOfInput(first)),
      name(lightOfInput(second)),
      'wires that touch',
    ],
    deadLights: () => [`The light of ${name(first)} is dead`],
    cutAt: () => [place === 0 ? 'No light works' : `dead after ${name(lightOrder[place - 1])}`],
  };
  return kind ? [said[kind]()] : [];
}

/** A clumsy maker sets the board up, mends it if that must come first, and it ends well. */
export async function expectClumsySetUp({ survey, board, clock }, { wiring, damage }, maker) {
  const { random, mend, stored } = maker;
  const build = Object.keys(CAPS)[Math.floor(random() * 4)];
  const ownSupply = wiring.pixelsPerHollow > 1 && (build === 'infrared' || random() < 0.5);
  const person = { ...maker, build, ownSupply, first: wiring.lightOrder[0] };
  await attend(survey, board, clock, person);

  expect(problemsOf(survey)).toEqual(
    namingOf(wiring, damage).map((parts) =>
      expect.toSatisfy((problem) => parts.every((part) => problem.includes(part)), `${parts}`),
    ),
  );
  // A cut strip and two pits that answer as one leave the wiring open.
  if ('cutAt' in damage || 'bridgedInputs' in damage) {
    expect(stored()).toBeUndefined();
    await mend();
    survey.actions.recheck();
    await attend(survey, board, clock, person);
    expect(problemsOf(survey)).toEqual([]);
  }
  expect(stored()).toMatchObject({
    wiring: {
      ...wiring,
      maxMilliamps: ownSupply ? (build === 'infrared' ? 1800 : 2000) : CAPS[build],
    },
    pieces: { touch: 'sensed', infrared: 'sensed' }[build] ?? build,
  });
}
