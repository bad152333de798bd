import { defineConfig } from 'vitest/config';
import { LongestFirst } from './test/support/runner/longest-first.ts';

/** Node loads built files itself. Through the runner, each use of an import is a call, and a search takes twice as long. */
const server = { deps: { external: [/\/dist\/(host|sim)\//] } };

export default defineConfig({
  test: {
    // Tests of the command line run the built program, so it is built first.
    globalSetup: 'test/support/runner/build.ts',
    sequence: { sequencer: LongestFirst },
    projects: [
      {
        test: {
          name: 'unit',
          server,
          include: ['test/**/*.test.ts'],
          exclude: ['test/system/**'],
          setupFiles: [
            'test/support/runner/seed.ts',
            'test/support/runner/matchers.ts',
            'test/support/app/page-language.ts',
          ],
          // This only catches a hang. On a crowded machine, the longest test has taken over a minute.
          testTimeout: 240_000,
          maxWorkers: '100%',
          // A new process for each file would spend longer on loading the host than on its tests.
          isolate: false,
          // The tests make much short-lived garbage, which is cheaper to collect in larger batches.
          execArgv: ['--min-semi-space-size=64', '--max-semi-space-size=64'],
          sequence: { groupOrder: 0 },
        },
      },
      {
        test: {
          name: 'system',
          server,
          include: ['test/system/**/*.test.ts'],
          globalSetup: 'test/support/runner/build-site.ts',
          setupFiles: ['test/support/runner/matchers.ts', 'test/support/runner/own-broker-port.ts'],
          maxWorkers: 2,
          sequence: { groupOrder: 1 },
          testTimeout: 240_000,
          hookTimeout: 120_000,
        },
      },
    ],
  },
});
