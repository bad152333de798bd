// The ways in which a maker's board can differ from the drawing.
import { InputError } from '../host/base/errors.ts';
import { phrase } from '../host/base/phrase.ts';
import { inputOfLight } from '../host/board/board.ts';
import { EEPROM_LIMITS } from '../host/board/eeprom.ts';
import { LIGHT_LABELS } from '../host/board/rewiring.ts';
import type { Wiring } from '../host/board/wiring.ts';

/** Inputs are numbered by pit and lights by hollow, wherever they are wired. */
export interface Damage {
  readonly deadInputs?: readonly number[];
  readonly stuckInputs?: readonly number[];
  readonly chatteringInputs?: readonly number[];
  /** The wires of these two touch, so a press of either activates both pins. */
  readonly bridgedInputs?: readonly [number, number];
  /** These stay dark, but pass the signal on. */
  readonly deadLights?: readonly number[];
  /** The data wire into this light is cut. */
  readonly cutAt?: number;
}

export interface Flaws {
  readonly wiring: Partial<Wiring>;
  readonly damage: Damage;
  /** Its EEPROM holds noise. */
  readonly corrupt?: boolean;
}

const MISWIRINGS: Readonly<Record<string, Partial<Wiring>>> = {
  shuffled: { inputOrder: [7, 2, 11, 0, 4, 9, 1, 6, 10, 3, 8, 5] },
  zigzag: { lightOrder: [13, 0, 12, 11, 1, 2, 10, 9, 3, 4, 8, 7, 5, 6] },
  rgb: { colorOrder: 'rgb' },
  inverted: { polarity: 'high' },
};
const INPUT_DAMAGE = {
  dead: 'deadInputs',
  stuck: 'stuckInputs',
  chatter: 'chatteringInputs',
} as const;
const MAX_LENGTH = 400;

export const FLAWS_HELP = `${Object.keys(MISWIRINGS).join(', ')}, rgbw, unused:PIXELS, corrupt, dead:PIT, stuck:PIT, chatter:PIT, bridge:PIT+PIT, dark:HOLLOW, cut:HOLLOW`;

/** Reads a list like "zigzag, stuck:S3, dark:NS". */
export function parseFlaws(text: string): Flaws {
  if (text.length > MAX_LENGTH)
    throw new InputError(phrase('flaws-too-long', { most: MAX_LENGTH }));
  let wiring: Partial<Wiring> = {};
  let damage: Damage = {};
  let corrupt = false;
  let rgbw = false;
  for (const flaw of text
    .toLowerCase()
    .replace(/\s*([:+])\s*/g, '$1')
    .split(/[\s,]+/)
    .filter(Boolean)) {
    const [kind = '', place = ''] = flaw.split(':');
    const light = LIGHT_LABELS.indexOf(place.toUpperCase());
    const input = inputNamed(place);
    const pair = pairNamed(place);
    if (Object.hasOwn(MISWIRINGS, flaw)) wiring = { ...wiring, ...MISWIRINGS[flaw] };
    else if (flaw === 'corrupt') corrupt = true;
    else if (flaw === 'rgbw') rgbw = true;
    else if (kind === 'unused') {
      const skippedPixels = Number(place);
      if (!/^\d+$/.test(place) || skippedPixels > EEPROM_LIMITS.skippedPixels)
        throw new InputError(phrase('flaws-unused', { most: EEPROM_LIMITS.skippedPixels }));
      wiring = { ...wiring, skippedPixels };
    } else if (kind === 'dark' && light >= 0)
      damage = { ...damage, deadLights: [...(damage.deadLights ?? []), light] };
    else if (kind === 'cut' && light >= 0) damage = { ...damage, cutAt: light };
    else if (kind === 'bridge' && pair) damage = { ...damage, bridgedInputs: pair };
    else if (Object.hasOwn(INPUT_DAMAGE, kind) && input !== undefined) {
      const key = INPUT_DAMAGE[kind as keyof typeof INPUT_DAMAGE];
      damage = { ...damage, [key]: [...(damage[key] ?? []), input] };
    } else throw new InputError(phrase('flaws-unknown', { flaws: FLAWS_HELP }));
  }
  if (rgbw) wiring = { ...wiring, colorOrder: wiring.colorOrder === 'rgb' ? 'rgbw' : 'grbw' };
  return { wiring, damage, ...(corrupt && { corrupt }) };
}

function inputNamed(label: string): number | undefined {
  const light = LIGHT_LABELS.indexOf(label.toUpperCase());
  return light < 0 ? undefined : inputOfLight(light);
}

/** Two different pits, like "S2+S3". */
function pairNamed(labels: string): [number, number] | undefined {
  const [a, b, ...more] = labels.split('+').map(inputNamed);
  return a === undefined || b === undefined || a === b || more.length > 0 ? undefined : [a, b];
}
