// Which hollow each pixel is in, and which lights are broken.

import { replaced } from '../../../base/lists.ts';
import { type Phrase, paragraph, phrase } from '../../../base/phrase.ts';
import { DARK_FRAME, LIGHT_COUNT, lightOfInput, solid } from '../../../board/board.ts';
import { LIGHT_LABELS } from '../../../board/rewiring.ts';
import { MAX_PIXELS_PER_HOLLOW as MOST, PINS, type Wiring } from '../../../board/wiring.ts';
import { HOLLOWS, type Hollow } from '../../../engine/index.ts';
import { hollowName } from '../../../words/narration.ts';
import {
  type AnswerChange,
  type Answers,
  completed,
  type Givens,
  likeliestSlip,
  mayGoByBelief,
  NO_ANSWERS,
  NO_LIGHTS_KNOWN,
  type Option,
  option,
  type Press,
  type Redoable,
  type SurveyQuestion,
  type TestPattern,
  withReply,
} from './answers.ts';
import { isStripDark, orderToSend } from './colors.ts';
import {
  besideTheDark,
  bestFits,
  type Fit,
  faultCount,
  lightOfPixel,
  type StripLayout,
  suspectsAmong,
  tellingPixel,
  untriedPixel,
} from './layouts.ts';
import { brokenPits, pitName, pitOnPin, workingPits } from './pits.ts';

const WHITE = 0xffffff;
const GREEN = 0x00ff00;

/** The hollow that a press points at. A store has two pits beside it: its own pit 6, and the other row's pit 1. */
export function pointedAt(answers: Answers, { pin, hold }: Press): Hollow | undefined {
  const pit = pitOnPin(answers, pin);
  if (pit === undefined) return undefined;
  if (!hold) return lightOfInput(pit);
  return pit >= 1 && pit <= 6 ? 6 : 13;
}

export function lightQuestion(answers: Answers, givens: Givens): SurveyQuestion | undefined {
  if (isStripDark(answers)) return undefined;
  const { pixels, seenDark, falseAlarms } = answers;
  const fits = bestFits(pixels, givens.skippedPixels);
  const [fit] = fits;
  // A slip is likelier than a fault, so whatever might be one is asked again first.
  const slip = likeliestSlip(suspectsAmong(pixels, givens.skippedPixels));
  const why = phrase(fit ? 'survey-once-more' : 'survey-lights-at-odds');
  if (slip) return askPixel(answers, slip.about, undefined, why);
  if (!fit) return askWhereToStartAgain(answers);

  // While the likeliest layout fits, its lights are taken in their order.
  const usual = { pixelsPerHollow: 1, skippedPixels: givens.skippedPixels ?? 0 };
  const expected = fits.find((each) => sameLayout(each, givens.checking ? givens.believed : usual));
  const pixel =
    (expected && untriedPixel(expected, falseAlarms)) ??
    tellingPixel(fits, pixels) ??
    fits.map((each) => untriedPixel(each, falseAlarms)).find((each) => each !== undefined);
  if (pixel !== undefined)
    return askPixel(answers, pixel, onlyOf(fits) ?? (pixels.length === 0 ? expected : undefined));

  const unseen = unseenHollows(fit);
  // With one hollow left over, a slip shows as a clash. With several, it may have named one of those.
  const atEdge = unseen.length > 1 ? likeliestSlip(besideTheDark(fit, pixels)) : undefined;
  if (atEdge) return askPixel(answers, atEdge.about, undefined, phrase('survey-once-more'));
  const wanted = Math.min(unseen.length, faultCount(fit) + 1);
  if (unseen.filter((hollow) => seenDark.includes(hollow)).length < wanted)
    return askWhichIsDark(answers, fit);
  const [hollow] = unseen;
  if (!isEndInDoubt(fits) || hollow === undefined || answers.deadIsFirst !== undefined)
    return undefined;
  // The next question takes the first four pits.
  const [yes, no] = workingPits(answers).slice(4);
  return {
    stage: 'lights',
    message: phrase('survey-dead-is-first', { hollow: hollowName(hollow), pin: PINS.pixelData }),
    cue: { kind: 'choose' },
    choices: [
      option(phrase('answer-first'), { deadIsFirst: true }, yes),
      option(phrase('answer-last'), { deadIsFirst: false }, no),
    ],
  };
}

function sameLayout(a: StripLayout, b: StripLayout): boolean {
  return a.skippedPixels === b.skippedPixels && a.pixelsPerHollow === b.pixelsPerHollow;
}

function onlyOf(fits: readonly Fit[]): Fit | undefined {
  return fits.length === 1 ? fits[0] : undefined;
}

/** A dead first light looks just like unused pixels, and a dead last one. */
function isEndInDoubt(fits: readonly Fit[]): boolean {
  return fits.length === 2 && fits.every((fit) => unseenHollows(fit).length === 1);
}

function unseenHollows({ lights }: Fit): Hollow[] {
  return HOLLOWS.filter((hollow) => !lights.includes(hollow));
}

/** A question that is answered by pointing. A pit that does not work is pointed at on the screen. */
function pointing(
  answers: Answers,
  point: (hollow: Hollow) => AnswerChange,
  otherwise: Option,
): Pick<SurveyQuestion, 'stage' | 'cue' | 'choices' | 'pressed'> {
  const broken = brokenPits(answers);
  const stores = HOLLOWS.filter(
    (hollow) => hollow % 7 === 6 && broken.includes(hollow === 6 ? 5 : 11),
  );
  return {
    stage: 'lights',
    cue: { kind: 'point' },
    choices: [
      otherwise,
      ...broken.map((pit) => option(pitName(pit), point(lightOfInput(pit)))),
      ...stores.map((store) => option(hollowName(store), point(store))),
    ],
    pressed(press) {
      const hollow = pointedAt(answers, press);
      return hollow === undefined ? undefined : point(hollow);
    },
  };
}

function askPixel(answers: Answers, pixel: number, fit?: Fit, remark?: Phrase): SurveyQuestion {
  const reply = (hollow: Hollow | null): AnswerChange => ({
    pixels: withReply(answers.pixels, pixel, hollow),
  });
  const broken = brokenPits(answers);
  return {
    ...pointing(answers, reply, option(phrase('answer-none-lit'), reply(null))),
    remark,
    message: paragraph(
      fit && phrase('survey-light', { number: lightOfPixel(fit, pixel) + 1, count: LIGHT_COUNT }),
      phrase('survey-point'),
      broken.length > 0 && phrase('survey-point-on-screen', { pits: broken.map(pitName) }),
    ),
    pattern: onePixel(answers, pixel),
  };
}

/** A frame can pick out only the first or the last pixel of a light, so the lights are shifted to suit. */
function onePixel(answers: Answers, pixel: number): TestPattern {
  const light = Math.min(LIGHT_COUNT - 1, Math.floor(pixel / MOST));
  const offset = pixel - light * MOST;
  const isFirst = offset < MOST;
  return {
    wiring: {
      pixelsPerHollow: MOST,
      skippedPixels: isFirst ? offset : offset - (MOST - 1),
      colorOrder: orderToSend(answers),
    },
    frame: replaced(
      DARK_FRAME,
      light,
      isFirst
        ? { color: WHITE, fill: 1, background: 0 }
        : { color: 0, fill: MOST - 1, background: WHITE },
    ),
  };
}

function askWhereToStartAgain(answers: Answers): SurveyQuestion {
  return {
    stage: 'lights',
    remark: phrase('survey-pit-numbers'),
    message: phrase('survey-lights-still-at-odds'),
    cue: { kind: 'choose' },
    choices: [
      option(phrase('answer-redo-lights'), NO_LIGHTS_KNOWN),
      option(phrase('answer-redo-all'), {
        ...NO_ANSWERS,
        boards: answers.boards,
      }),
    ],
  };
}

/** With the whole strip on, the maker must pick out the very hollow that the other answers left over. */
function askWhichIsDark(answers: Answers, fit: Fit): SurveyQuestion {
  const { pixels, seenDark, falseAlarms } = answers;
  const point = (hollow: Hollow): AnswerChange =>
    fit.lights.includes(hollow)
      ? { pixels: pixels.filter(({ value }) => value !== hollow) }
      : { seenDark: [...seenDark, hollow] };
  const allLit = option(phrase(seenDark.length > 0 ? 'answer-rest-lit' : 'answer-all-lit'), {
    // The first time, it may only have been one dead pixel in a ring.
    pixels: falseAlarms % 2 === 0 ? pixels.filter(({ value }) => value !== null) : [],
    seenDark: [],
    falseAlarms: falseAlarms + 1,
  });
  const end = fit.skippedPixels + (LIGHT_COUNT + 1) * fit.pixelsPerHollow;
  const pixelsPerHollow = Math.min(MOST, Math.ceil(end / LIGHT_COUNT));
  return {
    ...pointing(answers, point, allLit),
    message: phrase(seenDark.length > 0 ? 'survey-other-dark' : 'survey-which-dark'),
    pattern: {
      wiring: {
        pixelsPerHollow,
        skippedPixels: end > LIGHT_COUNT * MOST ? fit.skippedPixels : 0,
        colorOrder: orderToSend(answers),
      },
      frame: DARK_FRAME.map(() => solid(GREEN)),
    },
  };
}

/** The strip's layout, once the answers have ruled out every other. */
function chosenFit({ pixels, deadIsFirst }: Answers, givens: Givens): Fit | undefined {
  const fits = bestFits(pixels, givens.skippedPixels);
  return onlyOf(fits) ?? (deadIsFirst === undefined ? undefined : fits.at(deadIsFirst ? 0 : -1));
}

export function learntLights(answers: Answers, givens: Givens): Redoable[] {
  const { pixels, seenDark } = answers;
  const fit = chosenFit(answers, givens);
  const places = [...pixels].sort((a, b) => a.about - b.about);
  const lit = [...new Set(places.flatMap(({ value }) => value ?? []))];
  const entry = (id: string, label: Phrase, value: Phrase, forget: AnswerChange): Redoable => ({
    id,
    stage: 'lights',
    label,
    value,
    forget,
  });
  return [
    ...lit.map((hollow, index) => {
      const number = (fit ? fit.lights.indexOf(hollow) : index) + 1;
      return {
        ...entry(
          `light ${LIGHT_LABELS[hollow]}`,
          phrase('learnt-light', { number }),
          hollowName(hollow),
          {
            pixels: pixels.filter(({ value }) => value !== hollow),
          },
        ),
        mark: { hollow, text: String(number) },
      };
    }),
    ...[...new Set(seenDark)]
      .filter((hollow) => !lit.includes(hollow))
      .map((hollow) => ({
        ...entry(`light ${LIGHT_LABELS[hollow]}`, hollowName(hollow), phrase('learnt-dark'), {
          seenDark: seenDark.filter((each) => each !== hollow),
          deadIsFirst: undefined,
        }),
        mark: { hollow, text: '✕' },
      })),
    ...(fit
      ? [
          entry(
            'pixels',
            phrase('learnt-pixels'),
            phrase('learnt-layout', { pixels: fit.pixelsPerHollow, skipped: fit.skippedPixels }),
            NO_LIGHTS_KNOWN,
          ),
        ]
      : []),
  ];
}

/** Forgets what was dark, which may have been mended. */
export function forgetDarkLights(answers: Answers, givens: Givens): AnswerChange {
  if (isStripDark(answers)) return { colors: [] };
  const [fit] = bestFits(answers.pixels, givens.skippedPixels);
  if (!fit || faultCount(fit) === 0) return {};
  return { ...NO_LIGHTS_KNOWN, pixels: answers.pixels.filter(({ value }) => value !== null) };
}

export interface LightsFound {
  readonly wiring: Pick<Wiring, 'pixelsPerHollow' | 'skippedPixels' | 'lightOrder'>;
  /** False if the dark lights could be in each other's hollows. */
  readonly certain: boolean;
  readonly faults: readonly Phrase[];
}

/** Once no question about the lights is left. */
export function lightsFound(answers: Answers, givens: Givens): LightsFound {
  const { believed } = givens;
  const fit = chosenFit(answers, givens) ?? bestFits(answers.pixels, givens.skippedPixels).at(-1);
  if (!fit || isStripDark(answers)) {
    const { pixelsPerHollow, skippedPixels, lightOrder } = believed;
    return {
      wiring: { pixelsPerHollow, skippedPixels, lightOrder },
      certain: false,
      faults: [phrase('doctor-no-lights', { pin: PINS.pixelData })],
    };
  }
  const { pixelsPerHollow, skippedPixels, lights, dead, cut, deadPixels } = fit;
  const known = HOLLOWS.map((_, light) => lights[light] ?? undefined);
  const lightOrder = completed(known, believed.lightOrder);
  const certain =
    unseenHollows(fit).length <= 1 ||
    (mayGoByBelief(givens) &&
      sameLayout(fit, believed) &&
      `${lightOrder}` === `${believed.lightOrder}`);
  const name = (light: number): Phrase => hollowName(lightOrder[light] ?? light);
  const deadLight = (light: number): Phrase =>
    certain
      ? phrase('doctor-dead-light', { hollow: name(light) })
      : phrase('doctor-dead-light-at', { number: light + 1 });
  const cutStrip = (light: number): Phrase =>
    phrase('doctor-dead-strip', { hollow: name(light - 1), number: light });
  return {
    wiring: { pixelsPerHollow, skippedPixels, lightOrder },
    certain,
    faults: [
      ...dead.map(deadLight),
      ...(cut === undefined ? [] : [cut === LIGHT_COUNT - 1 ? deadLight(cut) : cutStrip(cut)]),
      ...deadPixels.map((pixel) =>
        phrase('doctor-dead-pixel', {
          hollow: name(lightOfPixel(fit, pixel)),
          number: ((pixel - skippedPixels) % pixelsPerHollow) + 1,
        }),
      ),
    ],
  };
}
