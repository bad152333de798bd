// Meshes as solids that can be measured, cut and intersected. Lengths are in millimetres.
import load from 'manifold-3d';
// The package's main declarations lose their types under Node's module resolution.
import type { Manifold as Solid } from 'manifold-3d/manifold-encapsulated-types.js';

const geometry = await load();
geometry.setup();

export const { Manifold } = geometry;
export type { Solid };
export type Vec3 = [number, number, number];
export type Triangle = readonly [Vec3, Vec3, Vec3];

/** A binary STL is 80 bytes of header and a count, then a normal, three corners and two spare bytes each. */
const STL = { count: 80, first: 84, facet: 50, corners: 12 };

const solids = new WeakMap<Buffer, Solid>();

/** Throws unless the mesh is closed. */
export function readStl(stl: Buffer): Solid {
  const solid = solids.get(stl) ?? parseStl(stl);
  solids.set(stl, solid);
  return solid;
}

function parseStl(stl: Buffer): Solid {
  const count = stl.readUInt32LE(STL.count);
  if (stl.length !== STL.first + count * STL.facet) throw new Error('This is not a binary STL.');
  const indices = new Map<string, number>();
  const points: number[] = [];
  const corners: number[] = [];
  for (let facet = 0; facet < count; facet++) {
    for (let corner = 0; corner < 3; corner++) {
      const at = STL.first + facet * STL.facet + STL.corners + corner * 12;
      const point = [0, 4, 8].map((axis) => stl.readFloatLE(at + axis));
      const index = indices.get(point.join()) ?? indices.size;
      if (index === indices.size) points.push(...point);
      indices.set(point.join(), index);
      corners.push(index);
    }
  }
  return new Manifold(
    new geometry.Mesh({
      numProp: 3,
      vertProperties: Float32Array.from(points),
      triVerts: Uint32Array.from(corners),
    }),
  );
}

export function trianglesOf(solid: Solid): Triangle[] {
  const mesh = solid.getMesh();
  const corner = (index: number): Vec3 => {
    const [x = 0, y = 0, z = 0] = mesh.position(mesh.triVerts[index] ?? 0);
    return [x, y, z];
  };
  return Array.from({ length: mesh.numTri }, (_, i) => [
    corner(3 * i),
    corner(3 * i + 1),
    corner(3 * i + 2),
  ]);
}

export function sizeOf(solid: Solid): Vec3 {
  const { min, max } = solid.boundingBox();
  return [max[0] - min[0], max[1] - min[1], max[2] - min[2]];
}

export function centreOf(solid: Solid): Vec3 {
  const { min, max } = solid.boundingBox();
  return [(min[0] + max[0]) / 2, (min[1] + max[1]) / 2, (min[2] + max[2]) / 2];
}
