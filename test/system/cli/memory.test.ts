// V8 aborts when a limit refuses it memory, so the analyzer must find out first what will fit.
import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { tempFolder } from '../../support/cli/cli.ts';

const ANALYZE = [
  ...[process.execPath, 'dist/host/cli/main.js', 'analyze', '--json', '--exact'],
  ...['--position', '2,1,0,1,2,1/1,2,0,2,2,0 18-16 south'],
];

test.each([
  ['-d', [130, 200, 260, 400]],
  ['-v', [1000, 1200, 1400, 1600, 2400]],
])('under ulimit %s, analyze gives the right values or says what it lacks', (flag, caps) => {
  const outcomes = caps.map((megabytes) => {
    const { status, stdout, stderr } = spawnSync(
      'bash',
      ['-c', `ulimit -c 0 ${flag} ${1024 * megabytes}; exec "$@"`, 'bash', ...ANALYZE],
      { encoding: 'utf8', env: { ...process.env, SOWLIGHT_HOME: tempFolder() } },
    );
    if (status === 0) expect(JSON.parse(stdout)).toMatchObject({ value: 12, exact: true });
    else expect(stderr).toMatch(/^The computer player failed: it needs at least \d+ MB more/m);
    return status;
  });
  expect([outcomes[0], outcomes.at(-1)]).toEqual([1, 0]);
});
