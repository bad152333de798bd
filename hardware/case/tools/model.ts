// The case as OpenSCAD makes it from case.scad.
import { fileURLToPath } from 'node:url';
import { runProgram } from '../../program.ts';
import { readStl, type Solid } from './solid.ts';

/** Values for case.scad's parameters. */
export type Build = Readonly<Record<string, string | number | readonly number[]>>;

/** Something in the assembly, in its place. */
export interface Item {
  readonly name: string;
  readonly solid: Solid;
}

export const PARTS = [
  { name: 'cable_deck', count: 1, filament: 'Top' },
  { name: 'pit_deck', count: 1, filament: 'Top' },
  { name: 'store_deck', count: 1, filament: 'Top' },
  { name: 'bead_lid', count: 1, filament: 'Top' },
  { name: 'cable_floor', count: 1, filament: 'Base' },
  { name: 'pit_floor', count: 2, filament: 'Base' },
  { name: 'store_floor', count: 1, filament: 'Base' },
  { name: 'bead_box', count: 1, filament: 'Base' },
  { name: 'pit_cup', count: 12, filament: 'Translucent' },
  { name: 'store_cup', count: 2, filament: 'Translucent' },
] as const;

export type Part = (typeof PARTS)[number];

export function caseFile(name: string): string {
  return fileURLToPath(new URL(`../${name}`, import.meta.url));
}

async function openscad(format: 'csg' | 'binstl', source: Build | string) {
  const output = format === 'csg' ? 'out.csg' : 'out.stl';
  const isText = typeof source === 'string';
  const input = isText
    ? ['in.scad']
    : [
        ...Object.entries(source).map(([key, value]) => `-D${key}=${JSON.stringify(value)}`),
        caseFile('case.scad'),
      ];
  const { file, log } = await runProgram({
    program: 'openscad',
    args: ['--export-format', format, '-o', output, ...input],
    inputs: isText ? { 'in.scad': source } : {},
    output,
  });
  // Some warnings, and a failed assertion in a CSG export, leave the exit status at 0.
  if (/WARNING|ERROR|DEPRECATED/.test(log)) throw new Error(log);
  return { file, log };
}

const trees = new Map<string, string>();

/** The tree of shapes, with every variable worked out. It is quick, and fails as a render would. */
export async function shapeTree(build: Build): Promise<string> {
  const key = JSON.stringify(build);
  const tree = trees.get(key) ?? (await openscad('csg', build)).file.toString();
  trees.set(key, tree);
  return tree;
}

/** Rendering is slow, so builds with the same tree of shapes share one. */
const renders = new Map<string, Buffer>();

async function render(tree: string, source: Build | string): Promise<Buffer> {
  const stl = renders.get(tree) ?? (await openscad('binstl', source)).file;
  renders.set(tree, stl);
  return stl;
}

/** A binary STL of the part as it lies on the bed. */
export async function renderPart(part: string, build: Build = {}): Promise<Buffer> {
  return render(await shapeTree({ ...build, part }), { ...build, part });
}

/**
 * Each `render()` in a tree, with the matrices above it, innermost first. OpenSCAD writes one node
 * to a line, indented by a tab for each level.
 */
function renderNodes(tree: string): { source: string; matrices: number[][] }[] {
  const lines = tree.split('\n');
  const path: string[] = [];
  return lines.flatMap((line, index) => {
    const node = line.trimStart();
    const indent = line.slice(0, line.length - node.length);
    path.length = indent.length;
    path.push(node);
    if (!node.startsWith('render(')) return [];
    const body = lines.slice(index, lines.indexOf(`${indent}}`, index) + 1);
    const matrices = path.toReversed().flatMap((above) => {
      const text = /^multmatrix\((.+)\)/.exec(above)?.[1];
      if (!text) return [];
      const rows: number[][] = JSON.parse(text);
      return [[0, 1, 2, 3].flatMap((column) => rows.map((row) => row[column] ?? 0))];
    });
    return [{ source: body.map((text) => text.trimStart()).join('\n'), matrices }];
  });
}

/** Everything in the finished board. Its printed parts are the very meshes that go to the slicer. */
export async function assemble(build: Build = {}): Promise<Item[]> {
  const { file, log } = await openscad('csg', { ...build, part: 'assembly' });
  const names = [...log.matchAll(/ECHO: item = "(.+)"/g)].map(([, name]) => name);
  const printed = new Map<string, Buffer>();
  for (const { name } of PARTS) printed.set(name, await renderPart(name, build));
  const items: Item[] = [];
  for (const { source, matrices } of renderNodes(file.toString())) {
    const name = names.shift();
    if (!name) throw new Error('The assembly has a render() that is not an item().');
    const stl = printed.get(name) ?? (await render(source, source));
    items.push({ name, solid: matrices.reduce((at, by) => at.transform(by), readStl(stl)) });
  }
  return items;
}
