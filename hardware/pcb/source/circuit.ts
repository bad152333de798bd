// The parts, where each sits, and what each pad is joined to.
import { inputOfLight } from '../../../host/board/board.ts';
import { LIGHT_LABELS } from '../../../host/board/rewiring.ts';
import { PINS } from '../../../host/board/wiring.ts';
import { NANO, type Point, type Pose, pixelPose, poseAt, RING, RINGS } from './geometry.ts';

export interface PartKind {
  readonly value: string;
  /** In KiCad's libraries. */
  readonly footprint: string;
  readonly maker: string;
  readonly number: string;
  /** The distributor's, which assembly houses go by. */
  readonly lcsc?: string;
}

/**
 * The footprints are KiCad 6's, and the Nano's pins are from its symbol `Arduino_Nano_v2.x`. The
 * pixel's figures are from its data sheet as other open designs quote it: 1 out, 2 ground, 3 in,
 * 4 supply; 3.7 to 5.3 V; under 0.5 mA when dark. M5Stack measured 568 mA for 37 at full white.
 * A ring has only two capacitors, since one for each pixel would pass USB's 10 µF.
 */
export const KINDS = {
  pixel: {
    value: 'WS2812C-2020-V1',
    footprint: 'LED_SMD:LED_WS2812B-2020_PLCC4_2.0x2.0mm',
    maker: 'Worldsemi',
    number: 'WS2812C-2020-V1',
    lcsc: 'C2976072',
  },
  button: {
    value: 'B3S-1000P',
    footprint: 'Button_Switch_SMD:SW_SPST_B3S-1000',
    maker: 'Omron',
    number: 'B3S-1000P',
    lcsc: 'C180420',
  },
  bypass: {
    value: '100n',
    footprint: 'Capacitor_SMD:C_0603_1608Metric',
    maker: 'Yageo',
    number: 'CC0603KRX7R9BB104',
    lcsc: 'C14663',
  },
  series: {
    value: '330',
    footprint: 'Resistor_SMD:R_0603_1608Metric',
    maker: 'Uniroyal',
    number: '0603WAF3300T5E',
    lcsc: 'C23138',
  },
  pullDown: {
    value: '10k',
    footprint: 'Resistor_SMD:R_0603_1608Metric',
    maker: 'Uniroyal',
    number: '0603WAF1002T5E',
    lcsc: 'C25804',
  },
  nano: {
    value: 'Arduino Nano',
    footprint: 'Module:Arduino_Nano',
    maker: 'Arduino',
    number: 'A000005',
  },
} as const satisfies Record<string, PartKind>;

export interface Part extends Pose {
  readonly reference: string;
  readonly kind: keyof typeof KINDS;
  /** By pad. One that is left out is joined to nothing. */
  readonly nets: Readonly<Record<number, string | undefined>>;
}

export const [SUPPLY, GROUND, PIXEL_DATA, FIRST_PIXEL] = ['+5V', 'GND', 'PIXELS', 'DIN'];
/** The pixel's pads, and where its footprint has them. */
export const PIXEL_PADS = {
  DOUT: { number: 1, at: [-0.915, -0.55] },
  VSS: { number: 2, at: [-0.915, 0.55] },
  DIN: { number: 3, at: [0.915, 0.55] },
  VDD: { number: 4, at: [0.915, -0.55] },
} as const;
/** The pixels of a ring that have a capacitor beside them. One for each would be more than USB allows. */
export const BYPASSED = [0, 6];

/** D2 is pad 5, and A0 pad 19. */
export function nanoPad(pin: string): number {
  return Number(pin.slice(1)) + (pin.startsWith('D') ? 3 : 19);
}

export function nanoPadAt(pad: number): Point {
  return pad <= 15
    ? [NANO.usbEndX + NANO.pitch * (15 - pad), NANO.digitalY]
    : [NANO.usbEndX + NANO.pitch * (pad - 16), NANO.analogY];
}

export interface Ring extends Pose {
  /** Such as S1, or SS for South's store. A button's net has this name too. */
  readonly label: string;
  readonly pixels: readonly Part[];
  readonly capacitors: readonly Part[];
  /** A store has neither. */
  readonly button?: Part;
  readonly pin?: (typeof PINS.inputs)[number];
}

/** The net from that pixel's output. Within a ring it has the name that KiCad would make up. */
function netAfter(pixel: number): string {
  if (pixel === 0) return FIRST_PIXEL;
  const next = pixel / RING.pixels;
  return Number.isInteger(next) ? `TO_${LIGHT_LABELS[next]}` : `Net-(D${pixel}-Pad1)`;
}

function pixelOf(ring: Pose, hollow: number, index: number): Part {
  const number = hollow * RING.pixels + index + 1;
  const { DOUT, VSS, DIN, VDD } = PIXEL_PADS;
  return {
    ...pixelPose(ring, index),
    reference: `D${number}`,
    kind: 'pixel',
    nets: {
      ...(number < RINGS.length * RING.pixels && { [DOUT.number]: netAfter(number) }),
      [VSS.number]: GROUND,
      [DIN.number]: netAfter(number - 1),
      [VDD.number]: SUPPLY,
    },
  };
}

export const HOLLOW_RINGS: readonly Ring[] = RINGS.map((ring, hollow) => {
  const label = LIGHT_LABELS[hollow] as string;
  const input = inputOfLight(hollow);
  const capacitors = BYPASSED.map(
    (pixel, index): Part => ({
      ...poseAt(pixelPose(ring, pixel), [0, 2.4], 180),
      reference: `C${hollow * BYPASSED.length + index + 1}`,
      kind: 'bypass',
      nets: { 1: SUPPLY, 2: GROUND },
    }),
  );
  const pixels = Array.from({ length: RING.pixels }, (_, index) => pixelOf(ring, hollow, index));
  if (input === undefined) return { ...ring, label, pixels, capacitors };
  const nets = { 1: label, 2: GROUND };
  const button: Part = { ...ring, reference: `SW${input + 1}`, kind: 'button', nets };
  return { ...ring, label, pixels, capacitors, button, pin: PINS.inputs[input] };
});

/** It is on the back, and this is its pad 1. */
export const NANO_PART: Part = {
  at: nanoPadAt(1),
  angle: 90,
  reference: 'A1',
  kind: 'nano',
  nets: {
    4: GROUND,
    27: SUPPLY,
    29: GROUND,
    [nanoPad(PINS.pixelData)]: PIXEL_DATA,
    ...Object.fromEntries(
      HOLLOW_RINGS.flatMap(({ pin, label }) => (pin ? [[nanoPad(pin), label]] : [])),
    ),
  },
};

/** Both are by the Nano, where R1 also slows the edges that pass the buttons' tracks. */
export const SERIES_RESISTOR: Part = {
  at: [17.9, 5.6],
  angle: 0,
  reference: 'R1',
  kind: 'series',
  nets: { 1: PIXEL_DATA, 2: FIRST_PIXEL },
};

/** Keeps the pixels dark while the bootloader leaves the pin floating. */
export const PULL_DOWN: Part = {
  at: [22.9, 5.6],
  angle: 0,
  reference: 'R2',
  kind: 'pullDown',
  nets: { 1: FIRST_PIXEL, 2: GROUND },
};

export const PARTS: readonly Part[] = [
  NANO_PART,
  SERIES_RESISTOR,
  PULL_DOWN,
  ...HOLLOW_RINGS.flatMap(({ button }) => button ?? []),
  ...HOLLOW_RINGS.flatMap(({ capacitors }) => capacitors),
  ...HOLLOW_RINGS.flatMap(({ pixels }) => pixels),
];
