import { BaseSequencer } from 'vitest/node';

/** The system tests that take longest. One that started last would leave the other core idle. */
const LONGEST = [
  'hardware/case',
  'app/walk',
  'opponent/solver',
  'site/browsers',
  'app/app',
  'features/invites/far-away',
  'site/web-serial',
  'site/keeping',
  'board/flash',
  'cli/install',
  'firmware/alone-and-hosted',
  'firmware/pins-rules',
  'features/setup/workshop',
  'features/setup/rehearsal',
];

function rank({ moduleId }) {
  const index = LONGEST.findIndex((name) => moduleId.endsWith(`/test/system/${name}.test.ts`));
  return index < 0 ? LONGEST.length : index;
}

/** Vitest's own order needs the times of an earlier run, which a new machine does not have. */
export class LongestFirst extends BaseSequencer {
  async sort(files) {
    return (await super.sort(files)).sort((a, b) => rank(a) - rank(b));
  }
}
