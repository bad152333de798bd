// Names the lights that are dead, on a board whose order of lights may be unknown.

import { type Phrase, paragraph, phrase } from '../../../base/phrase.ts';
import { DARK_FRAME, inputOfLight, LIGHT_COUNT, solid } from '../../../board/board.ts';
import type { Wiring } from '../../../board/wiring.ts';
import { hollowName } from '../../../words/narration.ts';
import { type BoardTester, frameWith } from './board-tester.ts';
import { type Diagnosis, DOCTOR_PATIENCE_MS } from './diagnosis.ts';
import { COLOR_CHOICE, HOW_TO_POINT, pointedAt, WHICH_COLOR } from './pointing.ts';

const RED_THEN_GREEN = [0xff0000, 0x00ff00];
/** The pits that stand for red, green and blue. */
const COLOR_PITS = 3;

/** The presses must be numbered as the pits really are. The `unusable` pits give none. */
export async function checkLights(
  tester: BoardTester,
  { lightOrder }: Wiring,
  unusable: readonly number[],
): Promise<Diagnosis> {
  const how = paragraph(HOW_TO_POINT, phrase('doctor-point-otherwise'));
  tester.say(how);
  /** Along the strip: the hollow that was pointed at, if any. */
  const seen: (number | undefined)[] = [];
  for (const hollow of lightOrder) {
    await tester.show(frameWith(hollow));
    tester.say(phrase('doctor-next-light', { number: seen.length + 1, count: LIGHT_COUNT }), {
      kind: 'point',
      how,
    });
    const press = await tester.press(DOCTOR_PATIENCE_MS, unusable);
    seen.push(press && pointedAt(press));
  }

  const misplaced = lightOrder.flatMap((hollow, index) => {
    const found = seen[index];
    const answerable = !unusable.includes(inputOfLight(hollow) ?? inputOfLight(hollow - 1) ?? 0);
    if (found === undefined || found === hollow || !answerable) return [];
    return [
      phrase('doctor-misplaced-light', { hollow: hollowName(hollow), found: hollowName(found) }),
    ];
  });
  // Out of order, a dark light's hollow is known only if no other went without an answer.
  const unseen = lightOrder.filter((hollow) => !seen.includes(hollow));
  const onlyUnseen = unseen.length === 1 && unusable.length === 0 ? unseen[0] : undefined;
  const faults = darkLights(seen, (index) =>
    misplaced.length > 0 ? onlyUnseen : lightOrder[index],
  );

  const broken = faults.length > 0 || unusable.length > 0;
  const differences = broken && misplaced.length > 0 ? [phrase('doctor-light-order')] : misplaced;
  const canTellColors = unseen.length < LIGHT_COUNT && unusable.every((pit) => pit >= COLOR_PITS);
  if (canTellColors && !(await colorsAreRight(tester, unusable)))
    differences.push(phrase('doctor-colors'));
  return { faults, differences };
}

function darkLights(
  seen: readonly (number | undefined)[],
  hollowAt: (index: number) => number | undefined,
): Phrase[] {
  // Each pixel passes the signal on, so one break darkens all that follow it.
  const tail = seen.findLastIndex((hollow) => hollow !== undefined) + 1;
  return seen.flatMap((found, index) => {
    if (found !== undefined || index > tail) return [];
    const cut = index === tail && index < LIGHT_COUNT - 1;
    const hollow = hollowAt(index);
    return hollow === undefined
      ? phrase(cut ? 'doctor-dead-strip-at' : 'doctor-dead-light-at', { number: index + 1 })
      : phrase(cut ? 'doctor-dead-strip' : 'doctor-dead-light', { hollow: hollowName(hollow) });
  });
}

async function colorsAreRight(tester: BoardTester, unusable: readonly number[]): Promise<boolean> {
  for (const [pit, color] of RED_THEN_GREEN.entries()) {
    await tester.show(DARK_FRAME.map(() => solid(color)));
    tester.say(WHICH_COLOR, COLOR_CHOICE);
    if ((await tester.press(DOCTOR_PATIENCE_MS, unusable))?.input !== pit) return false;
  }
  return true;
}
