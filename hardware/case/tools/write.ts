// Writes the default build's STLs, their weights and times, and the guide's pictures.
// Run it with `npm run case`. It needs Debian's openscad, prusa-slicer and povray.
import { writeFile } from 'node:fs/promises';
import { assemble, caseFile, type Item, PARTS, renderPart } from './model.ts';
import { photograph } from './photograph.ts';
import { drawSections } from './section.ts';
import { printTable, sliceAll } from './slicer.ts';
import { centreOf } from './solid.ts';

const without = (items: readonly Item[], names: RegExp) =>
  items.filter(({ name }) => !names.test(name));

/** Draws the parts apart along the board, by a share of their distance from its centre. */
const spread = (items: readonly Item[], share: number) =>
  items.map(({ name, solid }) => ({
    name,
    solid: solid.translate([centreOf(solid)[0] * share, 0, 0]),
  }));

for (const { name } of PARTS) await writeFile(caseFile(`stl/${name}.stl`), await renderPart(name));

const table = printTable(await sliceAll(renderPart));
await writeFile(caseFile('prints.csv'), table);
console.log(table);

const board = await assemble();
const rings = await assemble({ lights: 'rings' });
const pictures = {
  'sections.svg': async () =>
    drawSections([
      { title: 'Across two pits, with single pixels', items: board, axis: 'x', at: 28, left: -90 },
      {
        title: 'Along the Nano and North’s store, with rings',
        items: rings,
        axis: 'y',
        at: 1,
        left: -292,
      },
      {
        title: 'Along South’s pit 6, its store and the bead box',
        items: board,
        axis: 'y',
        at: -28,
        left: 92,
      },
      {
        title: 'Along the screws: two seams of the floors, and one of the decks between them',
        items: board,
        axis: 'y',
        at: -71,
        left: -34,
      },
    ]),
  'case.png': () =>
    // A hair's breadth between the parts shows the seams, as a print would.
    photograph(spread(without(board, /plug/), 0.0015), {
      from: [-270, -600, 680],
      at: [-12, 0, 8],
      angle: 35,
      pixels: [1500, 760],
      inPlay: true,
    }),
  'exploded.png': async () =>
    photograph(
      spread(
        without(await assemble({ explode: 115 }), /screw|bolt|plug|paint|button|wires|nano|light/),
        0.13,
      ),
      {
        from: [130, -1150, 720],
        at: [6, 0, 128],
        angle: 29,
        pixels: [1200, 760],
      },
    ),
  'inside.png': () =>
    photograph(without(rings, /deck|cup|paint|button|bolt|bead|input_wires/), {
      from: [-400, -250, 330],
      at: [-190, 0, 0],
      angle: 32,
      pixels: [1100, 720],
    }),
};
for (const [name, draw] of Object.entries(pictures)) await writeFile(caseFile(name), await draw());
