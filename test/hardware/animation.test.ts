import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { ANIMATION_FILE, drawAnimation } from '../../hardware/animation/draw.ts';

test('the committed animation is what "npm run animation" writes', async () => {
  expect(readFileSync(ANIMATION_FILE, 'utf8')).toBe(await drawAnimation());
});
