import {
  type Action,
  type Build,
  type Corner,
  DARK_SECONDS,
  type Phase,
  type Sample,
  simulate,
} from './simulate.ts';

const pixels = { netlist: 'pixels.cir', lightsOn: 'usb' } as const;
const rings = { netlist: 'rings.cir', lightsOn: 'supply' } as const;

/** The rows of the power budget in ../power.md. */
export const BUILDS = {
  'Buttons, pixels': { ...pixels, capAmps: 0.35, sensorAmps: 0 },
  'Touch, pixels': { ...pixels, capAmps: 0.29, sensorAmps: 0.06 },
  'Infrared, pixels': { ...pixels, capAmps: 0.1, sensorAmps: 0.3 },
  'Buttons, rings': { ...rings, capAmps: 2, sensorAmps: 0 },
  'Touch, rings': { ...rings, capAmps: 2, sensorAmps: 0.06 },
  'Infrared, rings': { ...rings, capAmps: 1.8, sensorAmps: 0.3 },
  'Circuit board': {
    netlist: 'pcb.cir',
    lightsOn: 'usb',
    capAmps: 0.35,
    sensorAmps: 0,
    ringAmps: 0.168,
  },
} satisfies Record<string, Build>;

export function ordersFor({ lightsOn }: Build): Action[][] {
  if (lightsOn === 'usb') return [['usb in', 'usb out', 'usb in', 'usb off']];
  return [
    ['usb in', 'supply in', 'usb out', 'supply out'],
    ['usb in', 'supply in', 'supply out', 'usb out'],
    ['supply in', 'usb in', 'usb out', 'supply out'],
    ['supply in', 'usb in', 'supply out', 'usb out'],
    ['supply in', 'usb in', 'usb off'],
    ['usb in', 'supply in', 'supply off'],
    ['supply in', 'supply out', 'supply in'],
  ];
}

function cornersFor({ lightsOn }: Build): Corner[] {
  const volts = [4.75, 5.25];
  if (lightsOn === 'usb') {
    return volts.map((usbVolts) => ({ usbVolts, supplyVolts: 0, thresholdVolts: 1 }));
  }
  return volts.flatMap((usbVolts) =>
    volts.flatMap((supplyVolts) =>
      [1, 3].map((thresholdVolts) => ({ usbVolts, supplyVolts, thresholdVolts })),
    ),
  );
}

/** The charge, in µC, by which a current passes `amps` before the lights come on. */
function surge({ samples }: Phase, probe: keyof Sample, amps: number): number {
  const dark = samples.filter(({ seconds }) => seconds < DARK_SECONDS);
  const excess = (sample: Sample) => Math.max(sample[probe] - amps, 0);
  return dark.reduce((sum, sample, index) => {
    const before = dark[index - 1] ?? sample;
    return sum + 1e6 * ((excess(before) + excess(sample)) / 2) * (sample.seconds - before.seconds);
  }, 0);
}

/** The end of a phase, with the lights at their cap. */
const settled = ({ samples }: Phase) => samples.slice(-1);
/** Leaves out the first millisecond, in which capacitances of a few pF share their charge. */
const lasting = ({ samples }: Phase) => samples.filter(({ seconds }) => seconds > 1e-3);
const isLit = ({ live }: Phase, build: Build) => live.includes(build.lightsOn);

interface Check {
  readonly unit: string;
  readonly bound: 'at most' | 'at least';
  readonly limit: number;
  /** Nothing, in a phase to which the check does not apply. */
  readonly read: (phase: Phase, build: Build) => number[];
}

/**
 * Where the limits come from:
 * - 50 µC is USB's 10 µF at 5 V. Counted is the charge above 100 mA and what the sensors or dark
 *   rings draw, or from the supply above 1 A.
 * - 0.8 V is the most at which a USB-C supply takes a socket for empty.
 * - 2.25 A is the fuse's 3 A, less its maker's 25% for continuous use.
 * - 1 mA is a choice: no more than a diode's leakage.
 * - 3.8 V is the ATmega328P's speed grade at 16 MHz.
 * - 3.7 to 5.3 V and 70% are the stricter of the WS2812B's and the WS2812C's supply and input level.
 */
export const CHECKS = {
  'Surge from USB': {
    unit: 'µC',
    bound: 'at most',
    limit: 50,
    read: (phase, build) =>
      phase.action === 'usb in'
        ? [surge(phase, 'usbAmps', 0.1 + build.sensorAmps + (build.ringAmps ?? 0))]
        : [],
  },
  'Current from USB': {
    unit: 'mA',
    bound: 'at most',
    limit: 500,
    read: (phase) => lasting(phase).map(({ usbAmps }) => 1000 * usbAmps),
  },
  'Current back into USB': {
    unit: 'mA',
    bound: 'at most',
    limit: 1,
    read: (phase) => lasting(phase).map(({ usbAmps }) => -1000 * usbAmps),
  },
  'Surge from the supply': {
    unit: 'µC',
    bound: 'at most',
    limit: 50,
    read: (phase) => (phase.action === 'supply in' ? [surge(phase, 'supplyAmps', 1)] : []),
  },
  'Current from the supply': {
    unit: 'A',
    bound: 'at most',
    limit: 2.25,
    read: (phase) =>
      phase.live.includes('supply') ? settled(phase).map(({ supplyAmps }) => supplyAmps) : [],
  },
  'Empty supply socket': {
    unit: 'V',
    bound: 'at most',
    limit: 0.8,
    read: (phase, build) =>
      build.lightsOn === 'supply' && !isLit(phase, build)
        ? settled(phase).map(({ socketVolts }) => socketVolts)
        : [],
  },
  'Current into DIN': {
    unit: 'mA',
    bound: 'at most',
    limit: 1,
    read: (phase) => lasting(phase).map(({ dinAmps }) => 1000 * dinAmps),
  },
  'High level at DIN': {
    unit: '% of the lights’ rail',
    bound: 'at least',
    limit: 70,
    read: (phase, build) =>
      isLit(phase, build) ? settled(phase).map((at) => (100 * at.dinVolts) / at.lightsVolts) : [],
  },
  'Nano, on either plug': {
    unit: 'V',
    bound: 'at least',
    limit: 3.8,
    // When one plug of two goes, the Nano must not dip even for a moment.
    read: (phase) => {
      if (phase.live.length === 0) return [];
      const waking = phase.live.length === 1 && phase.action.endsWith(' in');
      return phase.samples
        .filter(({ seconds }) => !waking || seconds >= DARK_SECONDS)
        .map(({ nanoVolts }) => nanoVolts);
    },
  },
  'Lights, lowest': {
    unit: 'V',
    bound: 'at least',
    limit: 3.7,
    read: (phase, build) =>
      isLit(phase, build) ? settled(phase).map(({ lightsVolts }) => lightsVolts) : [],
  },
  'Lights, highest': {
    unit: 'V',
    bound: 'at most',
    limit: 5.3,
    read: ({ samples }) => samples.map(({ lightsVolts }) => lightsVolts),
  },
} satisfies Record<string, Check>;

export type CheckName = keyof typeof CHECKS;
export type Readings = Map<CheckName, number>;

/** Each check's worst reading, over these orders of plugging and every corner. */
export async function measure(
  builds: readonly Build[],
  orders?: readonly Action[][],
): Promise<Readings> {
  const worst: Readings = new Map();
  const note = (phase: Phase, build: Build) => {
    for (const [name, check] of Object.entries(CHECKS) as [CheckName, Check][]) {
      const worse = check.bound === 'at most' ? Math.max : Math.min;
      for (const value of check.read(phase, build)) {
        worst.set(name, worse(value, worst.get(name) ?? value));
      }
    }
  };
  for (const build of builds) {
    for (const order of orders ?? ordersFor(build)) {
      for (const corner of cornersFor(build)) {
        for (const phase of await simulate(build, order, corner)) note(phase, build);
      }
    }
  }
  return worst;
}

export function passes(name: CheckName, value: number): boolean {
  const { bound, limit } = CHECKS[name];
  return bound === 'at most' ? value <= limit : value >= limit;
}
