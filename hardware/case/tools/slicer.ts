// What PrusaSlicer makes of the parts, and the table of it in prints.csv.

import { runProgram } from '../../program.ts';
import { caseFile, PARTS, type Part } from './model.ts';
import { readStl, sizeOf } from './solid.ts';

export interface Print {
  readonly part: Part;
  readonly size: readonly number[];
  readonly grams: number;
  readonly minutes: number;
}

const MINUTES = { d: 1440, h: 60, m: 1, s: 1 / 60 };

/** Throws if the slicer refuses the part, or warns of it. */
export async function slice(part: Part, stl: Buffer): Promise<Print> {
  // Sparse infill would show as a pattern in the light.
  const solid = part.filament === 'Translucent' ? ['--perimeters', '8'] : [];
  const { file, log } = await runProgram({
    program: 'prusa-slicer',
    args: [
      '--export-gcode',
      '--load',
      caseFile('print.ini'),
      ...solid,
      '-o',
      'out.gcode',
      'in.stl',
    ],
    inputs: { 'in.stl': stl },
    output: 'out.gcode',
  });
  if (/warning|error/i.test(log)) throw new Error(log);
  const gcode = file.toString();
  const grams = /^; filament used \[g\] = (.+)$/m.exec(gcode)?.[1];
  const time = /^; estimated printing time \(normal mode\) = (.+)$/m.exec(gcode)?.[1];
  if (!grams || !time) throw new Error(`PrusaSlicer gave no weight or time for ${part.name}.`);
  const minutes = Object.entries(MINUTES).reduce(
    (sum, [unit, each]) => sum + each * Number(new RegExp(`(\\d+)${unit}`).exec(time)?.[1] ?? 0),
    0,
  );
  return { part, size: sizeOf(readStl(stl)), grams: Number(grams), minutes };
}

export async function sliceAll(stlOf: (name: string) => Promise<Buffer>): Promise<Print[]> {
  const prints: Print[] = [];
  for (const part of PARTS) prints.push(await slice(part, await stlOf(part.name)));
  return prints;
}

export function total(prints: readonly Print[], of: 'grams' | 'minutes'): number {
  return prints.reduce((sum, print) => sum + print.part.count * print[of], 0);
}

/** A row's weight and time are for all of its pieces. */
export function printTable(prints: readonly Print[]): string {
  const pieces = prints.reduce((count, { part }) => count + part.count, 0);
  const rows = [
    ['part', 'pieces', 'filament', 'size in mm', 'grams', 'minutes'],
    ...prints.map(({ part, size, grams, minutes }) => [
      part.name,
      part.count,
      part.filament,
      size.map(Math.round).join(' x '),
      Math.round(part.count * grams),
      Math.round(part.count * minutes),
    ]),
    [
      'all',
      pieces,
      '',
      '',
      Math.round(total(prints, 'grams')),
      Math.round(total(prints, 'minutes')),
    ],
  ];
  return rows.map((cells) => `${cells.join(',')}\n`).join('');
}
