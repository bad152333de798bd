import { readFileSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { InventionKeeper } from '../../../host/features/invent/invention.ts';
import { homeFolderAt } from '../../../host/node/files/home.ts';
import { ManualClock } from '../../../host/node/manual-clock.ts';
import { english } from '../../../host/words/english.ts';
import { tempFolder } from '../../support/cli/cli.ts';

test.each([
  [Buffer.from('name: Zoë\n', 'latin1'), 'not in UTF-8'],
  [Buffer.from('version: 3\n'), 'Update Sowlight.'],
])('an invention that may be sound is not saved over (%#)', (bytes, advice) => {
  const [home, said] = [homeFolderAt(tempFolder()), []];
  writeFileSync(home.pathOf('invention.txt'), bytes);
  const keeper = new InventionKeeper(home, new ManualClock(), (why) => said.push(english(why)));
  keeper.change({ south: 'human' });
  keeper.stop();
  expect(said).toEqual([expect.stringContaining(advice)]);
  expect(readFileSync(home.pathOf('invention.txt'))).toEqual(bytes);
});
