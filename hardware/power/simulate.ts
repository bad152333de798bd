import { join } from 'node:path';
import { runProgram } from '../program.ts';

type Source = 'usb' | 'supply';
/** `off` leaves the plug in with its source at 0 V, like a computer that has been shut down. */
export type Action = `${Source} ${'in' | 'out' | 'off'}`;

export interface Build {
  /** A file beside this one. */
  readonly netlist: string;
  readonly lightsOn: Source;
  readonly capAmps: number;
  readonly sensorAmps: number;
  /** What dark rings take from USB. */
  readonly ringAmps?: number;
}

export interface Corner {
  readonly usbVolts: number;
  readonly supplyVolts: number;
  /** Of the soft start's transistor. */
  readonly thresholdVolts: number;
}

const PROBES = {
  usbAmps: 'i(Vusb)',
  supplyAmps: 'i(Vsupply)',
  dinAmps: 'i(Vdin)',
  nanoVolts: 'v(v5)',
  lightsVolts: 'v(lights)',
  dinVolts: 'v(din)',
  socketVolts: 'v(supply)',
};
export type Sample = Readonly<Record<keyof typeof PROBES | 'seconds', number>>;

/** What follows one action, until the next. */
export interface Phase {
  readonly action: Action;
  /** The sources that are plugged in and switched on. */
  readonly live: readonly Source[];
  readonly samples: readonly Sample[];
}

/** Action `n`, counting from 1, comes at `n` times this. */
const PHASE_SECONDS = 1;
/** The lights go to their cap this long after they get power. The firmware takes longer. */
export const DARK_SECONDS = 0.5;
const CONTACT_SECONDS = 1e-6;

const startOf = (index: number) => (index + 1) * PHASE_SECONDS;

function liveAfter(actions: readonly Action[]): Source[] {
  const sources: Source[] = ['usb', 'supply'];
  return sources.filter(
    (source) => actions.filter((action) => action.startsWith(source)).at(-1) === `${source} in`,
  );
}

type Change = readonly [seconds: number, level: number, edgeSeconds: number];

/** A voltage source of 0 or 1 V that works a plug or a switch. */
function control(node: string, first: number, changes: readonly Change[]): string {
  const points = changes.flatMap(([seconds, level, edge], index) => [
    `${seconds} ${changes[index - 1]?.[1] ?? first}`,
    `${seconds + edge} ${level}`,
  ]);
  return `V${node} ${node} 0 PWL(0 ${first} ${points.join(' ')})`;
}

function deck(build: Build, actions: readonly Action[], corner: Corner): string {
  const when = (changes: Partial<Record<Action, Change>>) =>
    actions.flatMap((action, index): Change[] => {
      const change = changes[action];
      return change ? [[startOf(index) + change[0], change[1], change[2]]] : [];
    });
  const worked = (source: Source) => [
    control(
      `${source}_plugged`,
      0,
      when({
        [`${source} in`]: [0, 1, CONTACT_SECONDS],
        [`${source} out`]: [0, 0, CONTACT_SECONDS],
      }),
    ),
    control(`${source}_on`, 1, when({ [`${source} off`]: [0, 0, 0.05] })),
  ];
  const lit = when({
    [`${build.lightsOn} in`]: [DARK_SECONDS, 1, 1e-4],
    [`${build.lightsOn} out`]: [0.1, 0, 1e-4],
    [`${build.lightsOn} off`]: [0.1, 0, 1e-4],
  });
  return [
    `${build.netlist}: ${actions.join(', ')}`,
    `.param usb_volts=${corner.usbVolts} supply_volts=${corner.supplyVolts}`,
    `.param threshold=${corner.thresholdVolts} cap=${build.capAmps} sensors=${build.sensorAmps}`,
    ...['parts.cir', 'bench.cir', build.netlist].map(
      (file) => `.include "${join(import.meta.dirname, file)}"`,
    ),
    ...worked('usb'),
    ...worked('supply'),
    control('lit', 0, lit),
    '.options method=gear abstol=1n',
    '.control',
    'set wr_singlescale numdgt=12 num_threads=1',
    `tran 1m ${startOf(actions.length)}`,
    `wrdata samples.txt ${Object.values(PROBES).join(' ')}`,
    'quit',
    '.endc',
    '.end',
  ].join('\n');
}

/** Runs ngspice over a sequence of actions, a second apart, on a board that starts with no plug in. */
export async function simulate(
  build: Build,
  actions: readonly Action[],
  corner: Corner,
): Promise<Phase[]> {
  const { file, log } = await runProgram({
    program: 'ngspice',
    args: ['-b', '-n', 'deck.cir'],
    inputs: { 'deck.cir': deck(build, actions, corner) },
    output: 'samples.txt',
  });
  // A run that does not converge still exits with 0.
  if (/error|abort/i.test(log)) throw new Error(`ngspice: ${actions.join(', ')}: ${log}`);
  const names = ['seconds', ...Object.keys(PROBES)];
  const rows = file.toString().trim().split('\n');
  const samples = rows.map((row) => {
    const values = row.trim().split(/\s+/).map(Number);
    return Object.fromEntries(names.map((name, column) => [name, values[column]])) as Sample;
  });
  return actions.map((action, index) => ({
    action,
    live: liveAfter(actions.slice(0, index + 1)),
    samples: samples
      .map((sample) => ({ ...sample, seconds: sample.seconds - startOf(index) }))
      .filter(({ seconds }) => seconds >= 0 && seconds < PHASE_SECONDS),
  }));
}
