// Learns how a board was soldered, from nothing but presses.
import { Failure } from '../../../base/errors.ts';
import { type Phrase, paragraph, phrase } from '../../../base/phrase.ts';
import type { Frame } from '../../../board/board.ts';
import { type Color, DARK_FRAME, INPUT_COUNT, LIGHT_COUNT, solid } from '../../../board/board.ts';
import { EEPROM_LIMITS } from '../../../board/eeprom.ts';
import {
  type ColorOrder,
  DEFAULT_WIRING,
  MAX_PIXELS_PER_HOLLOW,
  PINS,
  type Polarity,
  type Wiring,
} from '../../../board/wiring.ts';
import { hollowName } from '../../../words/narration.ts';
import { type BoardTester, frameWith, type Press, pitName, WHITE } from './board-tester.ts';
import { type Cue, choiceOf, HANDS_OFF, HEADING } from './cue.ts';
import { COLOR_CHOICE, HOW_TO_POINT, pointedAt, WHICH_COLOR } from './pointing.ts';

/** How long each question waits for a press. */
export const PATIENCE_MS = 60_000;
/** With no press for this long, the first pixel may be in no hollow. */
const UNLIT_MS = 10_000;
const HANDS_OFF_MS = 1500;
/** A slip of the hand is not made this often. */
const MOST_REPEATS = 3;
const COLOR_LETTERS = 'rgb';

const YES_OR_NO = choiceOf(phrase('answer-yes'), phrase('answer-no'));
const POINT: Cue = { kind: 'point', how: HOW_TO_POINT };

/** Rejects with a `Failure` if the board goes away, or a press never comes. `skipped` pixels are not looked for. */
export async function learnWiring(
  tester: BoardTester,
  { brightness, maxMilliamps }: Wiring,
  skipped?: number,
): Promise<Wiring> {
  let wiring: Wiring = { ...DEFAULT_WIRING, brightness, maxMilliamps };
  const learn = async (change: Partial<Wiring>): Promise<void> => {
    // Pixels that drop off the end of a shorter strip would keep their colours.
    await tester.show(DARK_FRAME);
    wiring = { ...wiring, ...change };
    await tester.assume(wiring);
  };
  await tester.connect();
  await learn({ pixelsPerHollow: MAX_PIXELS_PER_HOLLOW });
  await learn({ polarity: await learnPolarity(tester) });
  await learn({ inputOrder: await learnInputs(tester) });
  tester.say(phrase('setup-pixels'), HEADING);
  const first = await findFirstHollow(tester, (skippedPixels) => learn({ skippedPixels }), skipped);
  await learn({
    pixelsPerHollow: await countPixels(tester, first, (pixelsPerHollow) =>
      learn({ pixelsPerHollow }),
    ),
  });
  await learn({ lightOrder: await learnLights(tester) });
  await learn({ colorOrder: await learnColors(tester) });
  return wiring;
}

async function learnPolarity(tester: BoardTester): Promise<Polarity> {
  tester.say(phrase('setup-polarity'), HANDS_OFF);
  await tester.wait(HANDS_OFF_MS);
  const { levels } = await tester.status();
  return levels.filter(Boolean).length >= INPUT_COUNT / 2 ? 'low' : 'high';
}

async function learnInputs(tester: BoardTester): Promise<number[]> {
  tester.say(phrase('setup-pits'), HEADING);
  const pins: number[] = [];
  while (pins.length < INPUT_COUNT) pins.push(await learnPin(tester, pins));
  return pins.map((_, pin) => pins.indexOf(pin));
}

/** The pin of the pit that comes after those of the `known` pins. */
async function learnPin(tester: BoardTester, known: readonly number[]): Promise<number> {
  const pit = pitName(known.length);
  for (let repeats = 0; ; repeats++) {
    const { input } = await ask(
      tester,
      phrase('workshop-press', { pit }),
      { kind: 'press', pit: known.length },
      phrase('setup-silent-pit', { pit }),
    );
    if (!known.includes(input)) return input;
    const other = pitName(known.indexOf(input));
    if (repeats === MOST_REPEATS)
      throw new Failure(phrase('setup-same-pin', { pit, other, pin: PINS.inputs[input] ?? '' }));
    tester.say(phrase('setup-pit-again', { pit: other }));
  }
}

/** The first `count` pixels after the skipped ones, on a board that is taken to have the largest rings. */
function firstPixels(count: number): Frame {
  return DARK_FRAME.map((_, light) => ({
    color: WHITE,
    fill: Math.min(MAX_PIXELS_PER_HOLLOW, Math.max(0, count - light * MAX_PIXELS_PER_HOLLOW)),
    background: 0,
  }));
}

async function pointAtPixel(tester: BoardTester, pixel: number): Promise<number> {
  const number = tester.board.wiring.skippedPixels + pixel + 1;
  return pointedAt(
    await ask(
      tester,
      HOW_TO_POINT,
      POINT,
      phrase('setup-dark-pixel', { number, pin: PINS.pixelData }),
    ),
  );
}

/** The hollow that the strip reaches first, once it has been told to `skip` the pixels before that. */
async function findFirstHollow(
  tester: BoardTester,
  skip: (pixels: number) => Promise<void>,
  known: number | undefined,
): Promise<number> {
  if (known === undefined) {
    tester.say(phrase('setup-first-pixel'));
    await tester.show(firstPixels(1));
    tester.say(HOW_TO_POINT, POINT);
    const press = await tester.press(UNLIT_MS);
    if (press) return pointedAt(press);
  }
  await skip(known ?? (await countUnusedPixels(tester)));
  await tester.show(firstPixels(1));
  return pointAtPixel(tester, 0);
}

async function countUnusedPixels(tester: BoardTester): Promise<number> {
  const dark = phrase('setup-dark-pixel', { number: 1, pin: PINS.pixelData });
  const reachAHollow = async (count: number): Promise<boolean> => {
    await tester.show(firstPixels(count));
    for (;;) {
      const { input } = await ask(tester, phrase('setup-any-lit'), YES_OR_NO, dark);
      if (input <= 1) return input === 0;
    }
  };
  let [unused, enough] = [0, EEPROM_LIMITS.skippedPixels + 1];
  if (!(await reachAHollow(enough)))
    throw new Failure(
      phrase('setup-none-lit', { most: EEPROM_LIMITS.skippedPixels, pin: PINS.pixelData }),
    );
  while (enough - unused > 1) {
    const count = Math.floor((unused + enough) / 2);
    if (await reachAHollow(count)) enough = count;
    else unused = count;
  }
  return unused;
}

/** Finds the first pixel that is not in the strip's `first` hollow. */
async function countPixels(
  tester: BoardTester,
  first: number,
  assume: (pixelsPerHollow: number) => Promise<void>,
): Promise<number> {
  const hollowOfPixel = async (pixel: number): Promise<number> => {
    await assume(pixel);
    await tester.show(frameWith(1, { color: WHITE, fill: 1, background: 0 }));
    return pointAtPixel(tester, pixel);
  };
  let [inside, outside] = [0, MAX_PIXELS_PER_HOLLOW];
  while (outside - inside > 1) {
    // Most boards have one pixel a hollow, so that is tried first.
    const pixel = inside === 0 ? 1 : Math.floor((inside + outside) / 2);
    if ((await hollowOfPixel(pixel)) === first) inside = pixel;
    else outside = pixel;
  }
  return outside;
}

async function learnLights(tester: BoardTester): Promise<number[]> {
  tester.say(phrase('setup-lights'), HEADING);
  const order: number[] = [];
  while (order.length < LIGHT_COUNT) {
    await tester.show(frameWith(order.length));
    const hollow = pointedAt(
      await ask(
        tester,
        order.length === 0
          ? HOW_TO_POINT
          : phrase('setup-next-light', { number: order.length + 1, count: LIGHT_COUNT }),
        POINT,
        paragraph(
          phrase('setup-dark-light', { number: order.length + 1 }),
          tester.board.wiring.skippedPixels > 0 && phrase('setup-skipped-or-dead'),
        ),
      ),
    );
    const earlier = order.indexOf(hollow);
    if (earlier < 0) order.push(hollow);
    else {
      // Either answer could be the wrong one, so both are asked again.
      tester.say(phrase('setup-light-again', { hollow: hollowName(hollow), number: earlier + 1 }));
      order.length = earlier;
    }
  }
  return order;
}

async function learnColors(tester: BoardTester): Promise<ColorOrder> {
  tester.say(phrase('setup-colors'), HEADING);
  for (;;) {
    // The firmware sends green first, then red.
    const first = await askColor(tester, 0x00ff00);
    const second = await askColor(tester, 0xff0000);
    const rest = [...COLOR_LETTERS].filter((letter) => letter !== first && letter !== second);
    if (rest.length === 1) return `${first}${second}${rest[0]}` as ColorOrder;
    tester.say(phrase('setup-colors-again'));
  }
}

async function askColor(tester: BoardTester, color: Color): Promise<string> {
  await tester.show(DARK_FRAME.map(() => solid(color)));
  for (;;) {
    const letter =
      COLOR_LETTERS[(await ask(tester, WHICH_COLOR, COLOR_CHOICE, phrase('setup-no-press'))).input];
    if (letter) return letter;
  }
}

async function ask(
  tester: BoardTester,
  question: Phrase,
  cue: Cue,
  ifSilent: Phrase,
): Promise<Press> {
  tester.say(question, cue);
  const press = await tester.press(PATIENCE_MS);
  if (press) return press;
  throw new Failure(ifSilent);
}
