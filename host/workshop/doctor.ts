// Checks a board from the port outwards, and names what is wrong.
import { Failure } from '../base/errors.ts';
import type { Phrase } from '../base/phrase.ts';
import { paragraph, phrase } from '../base/phrase.ts';
import {
  DARK_FRAME,
  INPUT_COUNT,
  inputOfLight,
  LIGHT_COUNT,
  lightOfInput,
  solid,
} from '../board/board.ts';
import { lightName } from '../board/rewiring.ts';
import { PINS, type Wiring } from '../board/wiring.ts';
import { type BoardTester, frameWith, HOW_TO_POINT, pointedAt } from './board-tester.ts';
import { WHICH_COLOR } from './setup.ts';

export interface Finding {
  readonly check: 'port' | 'firmware' | 'link' | 'inputs' | 'lights';
  readonly ok: boolean;
  readonly message: Phrase;
}

const PROBES = 100;
const MOST_ERRORS = 2;
const SLOWEST_ROUND_TRIP_MS = 40;
const WATCH_MS = 2000;
const PATIENCE_MS = 10_000;
/** A clean press has two edges, and a poor contact a dozen. */
const MOST_EDGES_IN_A_PRESS = 40;

/** With `hands`, it goes on to ask a person to press each pit and to look at each light. */
export async function* examine(
  tester: BoardTester,
  wiring: Wiring,
  hands: boolean,
): AsyncGenerator<Finding> {
  const { board } = tester;
  try {
    const path = await tester.connect();
    yield { check: 'port', ok: true, message: phrase('doctor-port-open', { path }) };
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    yield { check: board.opened ? 'firmware' : 'port', ok: false, message: error.reason };
    return;
  }
  yield {
    check: 'firmware',
    ok: true,
    message: phrase('doctor-firmware', { version: board.firmware ?? '' }),
  };
  yield await checkLink(tester);

  const unusable = new Set<number>();
  const inputs = [
    checkIdleInputs(tester, wiring, unusable),
    ...(hands ? [checkPresses(tester, wiring, unusable)] : []),
  ];
  yield* summed(
    'inputs',
    inputs,
    hands ? phrase('doctor-inputs-work') : phrase('doctor-inputs-rest'),
  );
  if (!hands) return;
  if (unusable.size < INPUT_COUNT)
    yield* summed('lights', [checkLights(tester, wiring, unusable)], phrase('doctor-lights-work'));
  else yield { check: 'lights', ok: false, message: phrase('doctor-lights-unchecked') };
}

async function* summed(
  check: Finding['check'],
  sources: AsyncGenerator<Phrase>[],
  allWell: Phrase,
): AsyncGenerator<Finding> {
  let ok = true;
  for (const problems of sources) {
    for await (const message of problems) {
      ok = false;
      yield { check, ok, message };
    }
  }
  if (ok) yield { check, ok, message: allWell };
}

async function checkLink(tester: BoardTester): Promise<Finding> {
  const before = tester.board.health;
  for (let probe = 0; probe < PROBES; probe++) await tester.status();
  const { resends, roundTripMs = 0 } = tester.board.health;
  const errors = resends - before.resends;
  const figures = phrase('doctor-link', { errors, count: PROBES, ms: roundTripMs.toFixed(1) });
  const ok = errors <= MOST_ERRORS && roundTripMs <= SLOWEST_ROUND_TRIP_MS;
  return {
    check: 'link',
    ok,
    message: paragraph(figures, !ok && phrase('doctor-poor-link')),
  };
}

function inputName({ inputOrder }: Wiring, input: number): Phrase {
  return phrase('doctor-input', {
    pit: lightName(lightOfInput(input)),
    pin: PINS.inputs[inputOrder.indexOf(input)] ?? '',
  });
}

/** Reads each pit's level now, and its edges since `before`. */
async function readInputs(
  tester: BoardTester,
  { inputOrder, polarity }: Wiring,
  before?: readonly { edges: number }[],
): Promise<{ active: boolean; edges: number }[]> {
  const { levels, edges } = await tester.status();
  return inputOrder.map((_, input) => {
    const pin = inputOrder.indexOf(input);
    return {
      active: levels[pin] === (polarity === 'high'),
      edges: ((edges[pin] ?? 0) - (before?.[input]?.edges ?? 0)) & 0xffff,
    };
  });
}

async function* checkIdleInputs(
  tester: BoardTester,
  wiring: Wiring,
  unusable: Set<number>,
): AsyncGenerator<Phrase> {
  tester.say(phrase('doctor-hands-off'));
  const before = await readInputs(tester, wiring);
  await tester.wait(WATCH_MS);
  const inputs = await readInputs(tester, wiring, before);
  if (inputs.filter(({ active }) => active).length > INPUT_COUNT / 2) {
    for (const input of inputs.keys()) unusable.add(input);
    yield phrase('doctor-polarity', { polarity: wiring.polarity });
    return;
  }
  for (const [input, { active, edges }] of inputs.entries()) {
    if (edges > 2 || active) unusable.add(input);
    if (edges > 2) yield phrase('doctor-chatters', { input: inputName(wiring, input), edges });
    else if (active) yield phrase('doctor-stuck', { input: inputName(wiring, input) });
  }
}

async function* checkPresses(
  tester: BoardTester,
  wiring: Wiring,
  unusable: Set<number>,
): AsyncGenerator<Phrase> {
  for (let input = 0; input < INPUT_COUNT; input++) {
    if (unusable.has(input)) continue;
    const before = await readInputs(tester, wiring);
    tester.say(phrase('workshop-press', { pit: lightName(lightOfInput(input)) }));
    const press = await tester.press(PATIENCE_MS);
    const edges = (await readInputs(tester, wiring, before))[input]?.edges ?? 0;
    if (press?.input !== input) unusable.add(input);
    if (!press) yield phrase('doctor-dead-input', { input: inputName(wiring, input) });
    else if (press.input !== input)
      yield phrase('doctor-other-input', {
        pit: lightName(lightOfInput(input)),
        input: inputName(wiring, press.input),
      });
    else if (edges > MOST_EDGES_IN_A_PRESS)
      yield phrase('doctor-bounces', { input: inputName(wiring, input), edges });
  }
}

async function* checkLights(
  tester: BoardTester,
  { lightOrder }: Wiring,
  unusable: ReadonlySet<number>,
): AsyncGenerator<Phrase> {
  tester.say(paragraph(HOW_TO_POINT, phrase('doctor-point-otherwise')));
  const dark: number[] = [];
  for (const [index, hollow] of lightOrder.entries()) {
    await tester.show(frameWith(hollow));
    tester.say(phrase('doctor-next-light', { number: index + 1, count: LIGHT_COUNT }));
    const press = await tester.press(PATIENCE_MS);
    const answerable = !unusable.has(inputOfLight(hollow) ?? inputOfLight(hollow - 1) ?? 0);
    if (!press) dark.push(hollow);
    else if (answerable && pointedAt(press) !== hollow)
      yield phrase('doctor-misplaced-light', {
        hollow: lightName(hollow),
        found: lightName(pointedAt(press)),
      });
  }

  // Each pixel passes the signal on, so one break darkens all that follow it.
  const tail = lightOrder.slice(lightOrder.findLastIndex((hollow) => !dark.includes(hollow)) + 1);
  const broken = tail.length > 1 ? tail : [];
  for (const hollow of dark) {
    if (hollow === broken[0]) yield phrase('doctor-dead-strip', { hollow: lightName(hollow) });
    else if (!broken.includes(hollow))
      yield phrase('doctor-dead-light', { hollow: lightName(hollow) });
  }
  if (dark.length === LIGHT_COUNT || [0, 1, 2].some((input) => unusable.has(input))) return;

  for (const [input, color] of [0xff0000, 0x00ff00].entries()) {
    await tester.show(DARK_FRAME.map(() => solid(color)));
    tester.say(WHICH_COLOR);
    if ((await tester.press(PATIENCE_MS))?.input === input) continue;
    yield phrase('doctor-colors');
    return;
  }
}
