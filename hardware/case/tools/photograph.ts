// Pictures of the assembly, ray-traced by POV-Ray.

import { runProgram } from '../../program.ts';
import type { Item } from './model.ts';
import { centreOf, type Solid, type Vec3 } from './solid.ts';

export interface View {
  readonly from: Vec3;
  readonly at: Vec3;
  /** The picture's width, in degrees. */
  readonly angle: number;
  readonly pixels: readonly [number, number];
  /** Shows a game, with beads and lights. */
  readonly inPlay?: boolean;
}

/** The first that a name ends with counts. */
const COLOURS: Readonly<Record<string, string>> = {
  deck: '#a5683c',
  floor: '#6b625b',
  box: '#6b625b',
  lid: '#b0744a',
  cup: '#f4efe4',
  paint: '#fff1d6',
  button: '#34302d',
  light: '#ffffff',
  nano: '#1685a8',
  breakout: '#2f5fc0',
  protection_board: '#2d7d46',
  capacitor: '#7d6bb0',
  input_wires: '#e8bc20',
  light_wires: '#35b85c',
  plug: '#202020',
};

export function colourOf(name: string): string {
  return Object.entries(COLOURS).find(([ending]) => name.endsWith(ending))?.[1] ?? '#9a9da3';
}

const vector = (values: ArrayLike<number>) =>
  `<${Array.from(values, (value) => +value.toFixed(4)).join()}>`;

function srgb(colour: string): string {
  return `srgb ${vector([1, 3, 5].map((at) => Number.parseInt(colour.slice(at, at + 2), 16) / 255))}`;
}

/** Facets that meet at less than this many degrees are shaded as one curve. */
const CREASE = 20;

function mesh(solid: Solid, texture: string): string {
  const { vertProperties, triVerts, numProp, numVert, numTri } = solid
    .calculateNormals(0, CREASE)
    .getMesh();
  const list = (count: number, each: (index: number) => ArrayLike<number>) =>
    `{${count},${Array.from({ length: count }, (_, index) => vector(each(index))).join('\n,')}}`;
  const property = (from: number) => (index: number) =>
    vertProperties.subarray(index * numProp + from, index * numProp + from + 3);
  return `mesh2 { vertex_vectors ${list(numVert, property(0))} normal_vectors ${list(numVert, property(3))}
    face_indices ${list(numTri, (index) => triVerts.subarray(3 * index, 3 * index + 3))} ${texture} }`;
}

/** A game after some moves, South to play: each row from left to right, and the stores likewise. */
const GAME = { south: [5, 0, 2, 6, 3, 1], north: [4, 1, 6, 0, 5, 2], stores: [5, 8] };

/** Where beads settle in a cup, from the lowest point of its inside: [x, y, height]. */
function settled(count: number, isStore: boolean): Vec3[] {
  const [bead, curve] = [5, 24.1];
  const rolled = curve - bead;
  return Array.from({ length: count }, (_, i): Vec3 => {
    if (isStore) return [i % 2 ? 4.2 : -4.2, (i - count / 2) * 6.4 + 3, bead + 0.5];
    const around = count > 5 ? count - 1 : count;
    if (count === 1 || i === around) return [0, 0, bead];
    const reach = count > 5 ? 9.7 : bead / Math.sin(Math.PI / around);
    const angle = (2 * Math.PI * i) / around + count;
    const height = curve - Math.sqrt(rolled ** 2 - reach ** 2);
    return [reach * Math.cos(angle), reach * Math.sin(angle), height];
  });
}

function cupInPlay({ name, solid }: Item): string {
  const [x, y] = centreOf(solid);
  const isStore = name === 'store_cup';
  const isSouth = isStore ? x > 0 : y < 0;
  const row = isSouth ? GAME.south : GAME.north;
  const count = (isStore ? GAME.stores[Number(isSouth)] : row[Math.floor(x / 56) + 3]) ?? 0;
  const floor = solid.boundingBox().min[2] + 1.2;
  const plain = `pigment { ${srgb(colourOf(name))} }`;
  const glow = `pigment { ${srgb(isSouth ? '#ffa726' : '#62a4ff')} } finish { diffuse 0.55 emission 0.55 }`;
  const fade = `gradient z texture_map { [0.15 ${glow}] [1 ${plain}] } scale 24 translate z * ${floor - 2}`;
  const beads = settled(count, isStore).map(
    ([dx, dy, dz]) => `sphere { ${vector([x + dx, y + dy, floor + dz])}, 5 no_shadow
      pigment { rgbf <0.86, 0.93, 0.95, 0.72> } interior { ior 1.5 }
      finish { diffuse 0.5 specular 0.9 roughness 0.004 reflection { 0.08, 0.7 fresnel } } }`,
  );
  return [mesh(solid, `texture { ${count ? fade : plain} }`), ...beads].join('\n');
}

export async function photograph(items: readonly Item[], view: View): Promise<Buffer> {
  const [width, height] = view.pixels;
  const scene = `#version 3.7;
    global_settings { assumed_gamma 1 max_trace_level 6 }
    #default { finish { ambient 0.1 diffuse 0.8 specular 0.12 roughness 0.03 } }
    camera { location ${vector(view.from)} sky z right -x * ${width / height} angle ${view.angle} look_at ${vector(view.at)} }
    background { rgb 0.9 }
    light_source { <-450, -250, 750> rgb <0.8, 0.77, 0.72> area_light x * 200, y * 200, 9, 9 adaptive 0 circular orient }
    light_source { <500, -700, 350> rgb 0.3 shadowless }
    light_source { <200, 500, 600> rgb 0.14 shadowless }
    plane { z, -2 pigment { ${srgb('#ece7df')} } finish { ambient 0.3 diffuse 0.7 specular 0 } }
    ${items
      .map((item) =>
        view.inPlay && item.name.endsWith('cup')
          ? cupInPlay(item)
          : mesh(item.solid, `pigment { ${srgb(colourOf(item.name))} }`),
      )
      .join('\n')}`;
  const { file } = await runProgram({
    program: 'povray',
    args: [
      'in.pov',
      '+Oout.png',
      `+W${width}`,
      `+H${height}`,
      '+A0.12',
      '+AM2',
      '+R2',
      '-J',
      '-D',
      '-V',
    ],
    inputs: { 'in.pov': scene },
    output: 'out.png',
  });
  return file;
}
