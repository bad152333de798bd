// Writes the circuit board's files, and prints KiCad's rule check. Run it with `npm run pcb`.
// It needs Debian's kicad, kicad-footprints, kicad-symbols and gerbv. The check asks for tracks and
// gaps of 0.2 mm, holes of 0.3 mm, and 0.5 mm to the edge.
import { writeFileSync } from 'node:fs';
import { makeFiles } from './files.ts';

const { files, check } = makeFiles();
for (const [name, contents] of Object.entries(files))
  writeFileSync(new URL(`../${name}`, import.meta.url), contents);
console.log(check);
