// Checks a board from the port outwards, and names what is wrong.
import { Failure } from '../../../base/errors.ts';
import { type Phrase, paragraph, phrase } from '../../../base/phrase.ts';
import { INPUT_COUNT } from '../../../board/board.ts';
import type { BoardTester } from './board-tester.ts';
import type { Diagnosis } from './diagnosis.ts';
import { checkEeprom } from './eeprom-check.ts';
import { checkInputs } from './input-check.ts';
import { checkLights } from './light-check.ts';

export interface Finding {
  readonly check: 'port' | 'firmware' | 'eeprom' | 'link' | 'inputs' | 'lights';
  readonly ok: boolean;
  readonly message: Phrase;
}

const PROBES = 100;
const MOST_ERRORS = 2;
const SLOWEST_ROUND_TRIP_MS = 40;

/** With `hands`, it goes on to ask a person to press each pit and to look at each light. */
export async function* examine(tester: BoardTester, hands: boolean): AsyncGenerator<Finding> {
  const { board } = tester;
  try {
    const path = await tester.connect();
    yield { check: 'port', ok: true, message: phrase('doctor-port-open', { path }) };
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    yield { check: board.opened ? 'firmware' : 'port', ok: false, message: error.reason };
    return;
  }
  // As the board, the settings and the flags together have it.
  const { wiring, eeprom } = board;
  const version = board.firmware ?? '';
  yield { check: 'firmware', ok: true, message: phrase('doctor-firmware', { version }) };
  yield await checkLink(tester);
  if (eeprom)
    for (const finding of checkEeprom(eeprom.contents)) yield { check: 'eeprom', ...finding };

  const inputs = await checkInputs(tester, wiring, hands);
  const inputsBroken = inputs.faults.length > 0;
  const allWell = phrase(hands ? 'doctor-inputs-work' : 'doctor-inputs-rest');
  // Whether setup can help depends on the lights too, so that advice waits for them.
  const adviceWaits = hands && !inputsBroken && inputs.differences.length > 0;
  if (!adviceWaits) yield* findings('inputs', inputs, inputsBroken, allWell);
  if (!hands) return;
  if (inputs.unusable.length === INPUT_COUNT) {
    yield { check: 'lights', ok: false, message: phrase('doctor-lights-unchecked') };
    return;
  }

  await tester.assume(inputs.wiring);
  const lights = await checkLights(tester, wiring, inputs.unusable);
  const broken = inputsBroken || lights.faults.length > 0;
  if (adviceWaits) yield* findings('inputs', inputs, broken, allWell);
  yield* findings('lights', lights, broken, phrase('doctor-lights-work'));
}

/** Setup fails on a broken board, so nobody is sent there while anything is `broken`. */
function findings(
  check: Finding['check'],
  { faults, differences }: Diagnosis,
  broken: boolean,
  allWell: Phrase,
): Finding[] {
  const advice = phrase(broken ? 'doctor-setup-later' : 'doctor-run-setup');
  const problems = [...faults, ...differences.map((difference) => paragraph(difference, advice))];
  if (problems.length === 0) return [{ check, ok: true, message: allWell }];
  return problems.map((message) => ({ check, ok: false, message }));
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
