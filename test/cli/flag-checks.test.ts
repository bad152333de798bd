import { expect, test, vi } from 'vitest';
import { createProgram } from '../../host/cli/program.ts';
import { callCli } from '../support/cli/call-cli.ts';
import { tempFolder } from '../support/cli/cli.ts';

const START = '4,4,4,4,4,4/4,4,4,4,4,4 0-0 south';

/** What is said of a command line before its command runs. */
function notesOn(...args) {
  vi.stubEnv('SOWLIGHT_HOME', tempFolder());
  const said = vi.spyOn(console, 'error').mockImplementation(() => {});
  try {
    const program = createProgram();
    for (const command of program.commands) command.action(() => {});
    program.parse(args, { from: 'user' });
    return said.mock.calls.flat();
  } finally {
    said.mockRestore();
    vi.unstubAllEnvs();
  }
}

test.each([
  ['replay --moves 3 --moves 3', '--moves is given twice'],
  ['sim --flaws rgb --flaws zigzag', '--flaws is given twice'],
  ['doctor --flaws rgb', 'Add --sim'],
  ['games last --out --json', '--out needs a value, and --json is another flag'],
])('"%s" is refused', (line, message) => {
  expect(() => notesOn(...line.split(' '))).toFailWith(message);
});

test('--seeds must fit --position', () => {
  expect(() => notesOn('replay', '--seeds', '6', '--position', START)).toFailWith(
    '--seeds 6 means 72 seeds in all, and --position has 48.',
  );
  expect(notesOn('replay', '--seeds', '4', '--position', START)).toEqual([]);
});

test.each([
  ['replay --seeds 3 --seeds 5', '--seeds is given more than once. The last one counts.'],
  ['sim --web 0 --no-web', '--web and --no-web are both given.'],
  ['sim --pty x --pixels 8 --seeds 3', '--seeds has no effect with --pty'],
  ['sim --no-web --lan', '--lan has no effect'],
  ['play --no-board --pixels 8', '--pixels has no effect with --no-board'],
  ['play --firmata uno --brightness 9', '--brightness has no effect on a Firmata board'],
  ['watch --sim', '--sim has no effect without --table'],
  ['watch --table a --save-rules b --json', '--json has no effect with --save-rules'],
  ['join x --polarity high', '--polarity has no effect without a board'],
  ['games last --limit 2', '--limit has no effect'],
])('"%s" runs, with a note', (line, note) => {
  expect(notesOn(...line.split(' '))).toEqual([expect.stringContaining(note)]);
});

test.each([
  'replay --rules relay --rules relay --json --json',
  'sim --no-web --lan --mqtt embedded',
  'watch --no-web --json --mqtt embedded',
  'watch --table a --sim --pixels 8',
  'setup --sim --flaws rgb',
])('"%s" needs no note', (line) => {
  expect(notesOn(...line.split(' '))).toEqual([]);
});

test.each([
  [[], '--mqtt-ca needs a broker'],
  [['--mqtt', 'embedded'], '--mqtt-ca needs an encrypted address'],
])('a certificate authority with no use is refused (%#)', async (broker, message) => {
  expect(await callCli(['sim', '--no-web', '--mqtt-ca', 'ca.crt', ...broker])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(message),
  });
});

test.each(['--mqtt-cert', '--mqtt-key', '--discovery-prefix'])(
  '%s needs a broker',
  async (flag) => {
    expect(await callCli(['sim', '--no-web', flag, 'x'])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(`${flag} needs a broker`),
    });
  },
);
