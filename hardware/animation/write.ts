// Writes the README's animation. Run it with `npm run animation`.
import { writeFileSync } from 'node:fs';
import { ANIMATION_FILE, drawAnimation } from './draw.ts';

writeFileSync(ANIMATION_FILE, await drawAnimation());
