import { test } from 'vitest';
import { expectSameRun } from './commands.ts';
import { sample } from './samples.ts';

// Starting the program is slow, so the other runs are in test/system/release-commands.test.ts.
const quick = sample('commands.json').filter((run) => run.quick);

test.each(quick.map((run) => [run.args.join(' '), run]))(
  'with the files of the release, "sowlight %s" prints what it did then',
  async (_, released) => {
    await expectSameRun(released);
  },
);
