import { INPUT_COUNT, type PitEvent } from '../board.ts';
import { MAX_PIXELS_PER_HOLLOW, type Wiring } from '../wiring.ts';

export const PROTOCOL_VERSION = 1;

/** Ends any session and asks who is there. It is the same in every version of the protocol. */
export const HELLO = '?';

/** What the firmware has seen since it started. The counts wrap, so compare two readings. */
export interface FirmwareStatus {
  /** Whether each input's pin is high, before polarity and debouncing. */
  readonly levels: readonly boolean[];
  /** Each input's raw edges, modulo 65,536. A clean press makes two. */
  readonly edges: readonly number[];
  /** Lines from the host that arrived damaged, modulo 65,536. */
  readonly damagedLines: number;
  /** Bytes from the host for which there was no room, modulo 256. */
  readonly overruns: number;
}

/** The board's answer to the command with this sequence number. */
export type SerialAnswer =
  | { readonly type: 'opened'; readonly sequence: number; readonly token: number }
  | { readonly type: 'done'; readonly sequence: number }
  | { readonly type: 'status'; readonly sequence: number; readonly status: FirmwareStatus };

export type SerialMessage =
  | SerialAnswer
  | { readonly type: 'greeting'; readonly protocol: number; readonly firmware: string }
  | { readonly type: 'event'; readonly number: number; readonly event: PitEvent }
  | { readonly type: 'damaged' }
  | { readonly type: 'refused'; readonly sequence: number };

const SHAPES: Readonly<Record<string, RegExp>> = {
  // A later version may add fields, and must still be recognised.
  I: /^I sowlight \d{1,5} [\w.+-]{1,32}( .*)?$/,
  O: /^O [\dA-F]{2} \d{1,5}$/,
  A: /^A [\dA-F]{2}$/,
  S: /^S [\dA-F]{2} [\dA-F]{3}( \d{1,5}){14}$/,
  D: /^D [\dA-F]{2} (\d|1[01])$/,
  U: /^U [\dA-F]{2} (\d|1[01]) \d{1,5}$/,
  N: /^N$/,
  R: /^R [\dA-F]{2}$/,
};

/** Reads the text of a line from the board. Gives nothing for text that is not of the protocol. */
export function parseMessage(text: string): SerialMessage | undefined {
  if (!SHAPES[text.charAt(0)]?.test(text)) return undefined;
  const [letter, first = '', second = '', third = '', ...rest] = text.split(' ');
  const sequence = Number.parseInt(first, 16);
  const input = Number(second);
  switch (letter) {
    case 'I':
      return { type: 'greeting', protocol: Number(second), firmware: third };
    case 'O':
      return { type: 'opened', sequence, token: Number(second) };
    case 'A':
      return { type: 'done', sequence };
    case 'S': {
      const bits = Number.parseInt(second, 16);
      const levels = Array.from({ length: INPUT_COUNT }, (_, bit) => ((bits >> bit) & 1) === 1);
      const [overruns = 0, ...edges] = rest.map(Number);
      const status = { levels, edges, damagedLines: Number(third), overruns };
      return { type: 'status', sequence, status };
    }
    case 'D':
      return { type: 'event', number: sequence, event: { type: 'down', input } };
    case 'U':
      return { type: 'event', number: sequence, event: { type: 'up', input, heldMs: +third } };
    case 'R':
      return { type: 'refused', sequence };
    default:
      return { type: 'damaged' };
  }
}

/** The nearest wiring that the firmware accepts. */
export function withinLimits(wiring: Wiring): Wiring {
  const clamp = (value: number, least: number, most: number): number =>
    Math.min(most, Math.max(least, Math.floor(value) || 0));
  return {
    ...wiring,
    pixelsPerHollow: clamp(wiring.pixelsPerHollow, 1, MAX_PIXELS_PER_HOLLOW),
    brightness: clamp(wiring.brightness, 0, 100),
    maxMilliamps: clamp(wiring.maxMilliamps, 0, 0xffff),
  };
}

/** The fields that the `O` and `C` commands end with. */
export function stripSettings(wiring: Wiring): string {
  return `${wiring.pixelsPerHollow} ${wiring.brightness} ${wiring.maxMilliamps}`;
}
